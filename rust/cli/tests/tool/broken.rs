//! Broken schemes take a feature and a flag.

use crate::common::Folder;

#[test]
fn a_broken_scheme_is_neither_listed_nor_run_without_the_flag() {
    let folder = Folder::new();
    assert!(!folder.ok("list --json").contains("p503"));
    for command in [
        "exchange SIDH_p503",
        "keygen sike-p751 -o key",
        "audit pqdh-p503",
    ] {
        folder.fails(command, 2, "broken, and protect nothing; to study them");
    }
    assert!(
        folder
            .ok("exchange x-wing --allow-broken")
            .contains("agree")
    );
    folder.write("password", "secret");
    folder.fails("exchange x-wing --password-file password", 2, "no password");
}

#[cfg(not(feature = "broken"))]
#[test]
fn the_flag_is_not_enough_without_the_feature() {
    Folder::new().fails("exchange sidh-p503 --allow-broken", 2, "--features broken");
}

#[cfg(feature = "broken")]
mod allowed {
    use pqkex::registry::Shape;

    use super::Folder;
    use crate::common::succeeds;

    #[test]
    fn every_broken_scheme_agrees_and_says_that_it_is_broken() {
        let folder = Folder::new();
        folder.write("password", "correct horse\n");
        let list = folder.ok("list --allow-broken");
        assert_eq!(pqkex::broken::schemes().count(), 14);
        for scheme in pqkex::broken::schemes() {
            let options = match scheme.shape() {
                Shape::Pake => " --password-file password --counter 7",
                _ => "",
            };
            let command = format!("exchange {scheme} --allow-broken{options}");
            let (output, notes) = succeeds(&mut folder.command(&command));
            assert!(output.contains("both parties agree") && notes.contains("is broken"));
            assert!(list.contains(scheme.name()));
            assert!(
                folder
                    .ok(&format!("audit {scheme} --allow-broken"))
                    .contains("sidh")
            );
        }
    }

    #[test]
    fn key_files_open_only_with_the_flag() {
        let folder = Folder::new();
        for party in ["alice", "bob"] {
            folder.ok(&format!("keygen pqdh-p503 -o {party} --allow-broken"));
        }
        for command in [
            "derive -k alice --peer bob.pub",
            "inspect bob.pub",
            "pubkey bob",
        ] {
            folder.fails(command, 1, "add --allow-broken");
        }
        assert_eq!(
            folder.ok("derive -k alice --peer bob.pub --allow-broken"),
            folder.ok("--allow-broken derive -k bob --peer alice.pub"),
        );
    }

    #[test]
    fn an_unusable_password_file_is_named_with_the_cause() {
        let folder = Folder::new();
        let exchange = "exchange pake-p503 --allow-broken";
        folder.fails(exchange, 2, "needs --password-file");
        for (contents, cause) in [
            (&b"\r\n"[..], "is empty"),
            (b"one\ntwo\n", "several lines"),
            (b"\xff\xfep\0w\0", "UTF-8"),
        ] {
            folder.write("password", contents);
            folder.fails(&format!("{exchange} --password-file password"), 1, cause);
        }
    }
}
