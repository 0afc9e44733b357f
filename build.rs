//! Joins the files in languages/, each after its code, so that a new language is one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let code = name.strip_suffix(".ftl").filter(|_| !name.starts_with('.'));
        codes.extend(code.map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let mut all = String::new();
    for code in codes {
        all += &format!(
            "{code}\n{}\0",
            fs::read_to_string(format!("languages/{code}.ftl"))?
        );
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("languages.txt"), all)
}
