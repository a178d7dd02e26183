//! One binary on CPUs that lack the kernels' instructions, under qemu-user.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

use std::process::Command;

use crate::common::{Folder, succeeds};
use pqkex::registry;

/// No AVX; all but what one unit needs; and every instruction, but no saving of the vector registers.
const CPUS: [&str; 3] = ["Westmere", "Haswell,-pclmulqdq", "Broadwell,-xsave"];

fn emulated(cpu: &str, arguments: &str) -> Command {
    let mut command = Command::new("qemu-x86_64");
    command.args(["-cpu", cpu, env!("CARGO_BIN_EXE_pqkex")]);
    command
        .args(arguments.split(' '))
        .env_remove("PQKEX_BACKEND");
    command
}

#[test]
#[ignore = "needs qemu-user"]
fn each_falls_back_and_refuses_the_kernels_with_a_message() {
    for cpu in CPUS {
        let (output, _) = succeeds(&mut emulated(cpu, "exchange x-wing"));
        assert!(output.contains("portable"), "{cpu}: {output}");
        let mut forced = emulated(cpu, "exchange x-wing");
        forced.env("PQKEX_BACKEND", "jasmin");
        Folder::new().command_fails(&mut forced, 1, "cannot run the Jasmin kernels");
    }
    let (output, _) = succeeds(&mut emulated("Broadwell", "exchange x-wing"));
    assert!(output.contains("jasmin"), "{output}");
}

/// Emulation is slow, and the schemes with larger keys use the same code as smaller ones.
#[test]
#[ignore = "needs qemu-user"]
fn each_gives_the_answers_that_this_cpu_gives() {
    let is_small = |scheme: &registry::Scheme| scheme.sizes().public_key < 450_000;
    for scheme in registry::schemes().filter(is_small) {
        let kat = format!("kat {scheme} --cases 1");
        let native = Folder::new().command(&kat).output().unwrap();
        for cpu in CPUS {
            if native.status.success() {
                let (output, _) = succeeds(&mut emulated(cpu, &kat));
                assert!(output.as_bytes() == native.stdout, "{scheme} on {cpu}");
            } else {
                let (output, _) = succeeds(&mut emulated(cpu, &format!("exchange {scheme}")));
                assert!(output.contains("both parties agree"), "{scheme} on {cpu}");
            }
        }
    }
}
