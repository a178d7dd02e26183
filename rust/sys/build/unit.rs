//! Reads what `make asm` wrote.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

pub struct Unit {
    pub name: String,
    pub declarations: String,
    /// If the target has the unit. If not, the declarations are another target's.
    pub assembly: Option<String>,
}

impl Unit {
    /// Every unit that some target in `folder` has, in order of name.
    pub fn read_all(folder: &Path, target: Option<&str>) -> io::Result<Vec<Self>> {
        let mut units = BTreeMap::new();
        for each in fs::read_dir(folder)? {
            let each = each?.path();
            let is_linked = target.is_some_and(|target| each.ends_with(target));
            for file in fs::read_dir(&each)? {
                let file = file?.file_name();
                let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".rs")) else {
                    continue;
                };
                let read =
                    |extension| fs::read_to_string(each.join(name).with_extension(extension));
                if is_linked || !units.contains_key(name) {
                    let unit = Self {
                        name: name.to_owned(),
                        declarations: read("rs")?,
                        assembly: is_linked.then(|| read("s")).transpose()?,
                    };
                    units.insert(name.to_owned(), unit);
                }
            }
        }
        Ok(units.into_values().collect())
    }

    /// The Cargo feature without which the unit is left out.
    pub fn feature(&self) -> Option<&str> {
        (self.declarations.lines()).find_map(|line| line.strip_prefix("// Feature: "))
    }

    /// The unit's part of `units!`.
    pub fn module(&self) -> String {
        let state = self.assembly.as_ref().map_or("absent", |_| "linked");
        format!("{state} {} {{\n{}}}\n", self.name, self.declarations)
    }
}
