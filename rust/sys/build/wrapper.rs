//! What makes a unit's assembly fit to link into any program. No instruction is edited.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::unit::Unit;

/// Jasmin aligns to 32 bytes, so the linker would decide which loops straddle a line of the cache.
const CACHE_LINE: &str = ".text\n.p2align 6\n";

/// Without this note the linker turns off IBT and the shadow stack for the whole program. Kernels
/// meet both: they are only called directly, and every return matches a call.
const CONTROL_FLOW_NOTE: &str = r#"
#ifdef __x86_64__
    .section .note.gnu.property, "a", @note
    .p2align 3
    .long 4, 16, 5      /* name size, data size, NT_GNU_PROPERTY_TYPE_0 */
    .asciz "GNU"
    .long 0xc0000002    /* GNU_PROPERTY_X86_FEATURE_1_AND */
    .long 4, 3, 0       /* size, IBT | SHSTK, padding */
#endif
"#;

/// What every symbol starts with. Two revisions in one program may have the same version, and a
/// linker would then give both the kernels of one. The digest is against accidents only.
pub fn prefix(version: &str, units: &[Unit]) -> String {
    let mut digest = DefaultHasher::new();
    for unit in units {
        unit.assembly.hash(&mut digest);
    }
    let version = version.replace(['.', '-', '+'], "_");
    format!("pqkex_{version}_{:016x}_", digest.finish())
}

/// Exports are renamed, and hidden: a shared library would call a visible one by an indirect jump,
/// which IBT forbids.
///
/// The assembly is for ELF. Jasmin's output for Mach-O differs only in that its symbols start with
/// an underscore, and that it has neither types nor the note on the stack.
pub fn text(assembly: &str, prefix: &str, system: &str) -> String {
    let mach_o = system == "macos";
    let (underscore, hide) = if mach_o {
        ("_", ".private_extern")
    } else {
        ("", ".hidden")
    };
    let (mut text, mut symbols) = (String::from(CACHE_LINE), Vec::new());
    for line in assembly.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [".global", name] => {
                text += &format!("#define {name} {underscore}{prefix}{name}\n{hide} {name}\n")
            }
            [".type", ..] | [".section", "\".note.GNU-stack\",", ..] if mach_o => continue,
            [".type", name, ..] => symbols.push(name.trim_end_matches(',')),
            _ => {}
        }
        text.extend([line, "\n"]);
    }
    if !mach_o {
        // Each export runs to the next. Without a size, Valgrind and profilers cannot name a kernel.
        symbols.push(".Lend");
        let size = |pair: &[&str]| format!(".size {0}, {1} - {0}\n", pair[0], pair[1]);
        text += ".text\n.Lend:\n";
        text.extend(symbols.windows(2).map(size));
        text += CONTROL_FLOW_NOTE;
    }
    text
}
