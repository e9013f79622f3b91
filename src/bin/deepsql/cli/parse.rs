//! Parses the command line, taking the npm client's spellings too.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ColorChoice, CommandFactory, FromArgMatches};
use deepsql::text::{closest, printable};
use heck::ToKebabCase;

use super::Arguments;

/// The arguments, or the exit code after help, the version or a mistake has been printed.
pub fn parse(mut words: Vec<OsString>) -> Result<Arguments, ExitCode> {
    let plain = words.iter().any(|word| word == "--no-color" || word == "--no-colors");
    loop {
        let command = Arguments::command().color(if plain { ColorChoice::Never } else { ColorChoice::Auto });
        match command.try_get_matches_from(&words).and_then(|mut found| Arguments::from_arg_matches_mut(&mut found)) {
            Ok(arguments) => return Ok(arguments),
            Err(error) if respell(&mut words, &error) => {}
            Err(error) => return Err(report(&with_suggestion(error, &words), &words)),
        }
    }
}

/// Rewrites the word that clap stumbled on, if it has one clear meaning. Done only after a failure, so that a value
/// which merely looks like a flag is never touched.
fn respell(words: &mut Vec<OsString>, error: &clap::Error) -> bool {
    let Some(ContextValue::String(stumbled)) = error.get(ContextKind::InvalidArg) else { return false };
    let flags_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let texts = words[..flags_end].iter().map(|word| word.to_str().unwrap_or_default());
    let mut candidates = texts.enumerate().map(|(at, word)| (at, word.split_once('=').unwrap_or((word, ""))));
    let Some((at, (flag, value))) = candidates.find(|(_, (flag, _))| flag == stumbled && flag.starts_with("--")) else {
        return false;
    };
    let is_text = flag.contains(char::is_whitespace) || value.contains('\n');
    let is_camel_case = flag[2..].starts_with(char::is_lowercase) && flag.contains(|c: char| c.is_ascii_uppercase());
    match (error.kind(), value) {
        // SQL that opens with a `--` comment.
        (ErrorKind::UnknownArgument, _) if is_text => {
            if flags_end == words.len() {
                words.push("--".into());
            }
            words[at..=flags_end].rotate_left(1);
        }
        (ErrorKind::UnknownArgument, "") if is_camel_case => words[at] = format!("--{}", flag.to_kebab_case()).into(),
        (ErrorKind::UnknownArgument, _) if is_camel_case => {
            words[at] = format!("--{}={value}", flag.to_kebab_case()).into();
        }
        (ErrorKind::TooManyValues, "true") => words[at] = flag.to_owned().into(),
        (ErrorKind::TooManyValues, "false") => drop(words.remove(at)),
        _ => return false,
    }
    true
}

/// Clap has no suggestion for two swapped letters in a short word, or where a number could stand in the word's place.
fn with_suggestion(mut error: clap::Error, words: &[OsString]) -> clap::Error {
    let typed = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidValue));
    let (Some(ContextValue::String(typed)), None) = (typed, error.get(ContextKind::Suggested)) else { return error };
    let mut root = Arguments::command();
    root.build();
    let parent = words.iter().fold(&root, |command, word| command.find_subcommand(word).unwrap_or(command));
    let names = parent.get_subcommands().filter(|command| !command.is_hide_set()).map(clap::Command::get_name);
    if let (Some(name), None) = (closest(typed, names), error.get(ContextKind::SuggestedSubcommand)) {
        error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name.to_owned()));
    }
    error
}

fn report(error: &clap::Error, words: &[OsString]) -> ExitCode {
    // A closed pipe is the only likely failure here, and it should end quietly.
    let _ = match error.kind() {
        ErrorKind::DisplayVersion => writeln!(std::io::stdout(), "{}", env!("CARGO_PKG_VERSION")),
        _ if !error.use_stderr() => error.print(),
        _ => std::io::stderr().write_all(without_secrets(error.to_string(), words).as_bytes()),
    };
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

/// Clap quotes the word at fault, which may be a misplaced database URL, token or password.
fn without_secrets(mut message: String, words: &[OsString]) -> String {
    let mut previous = "";
    for word in words.iter().filter_map(|word| word.to_str()) {
        let (flag, value) = word.split_once('=').filter(|_| word.starts_with("--")).unwrap_or((previous, word));
        let is_secret = (flag == "--password" && !value.starts_with('-')) || value.starts_with("dsql_");
        if is_secret || value.contains("://") {
            message = message.replace(&format!("'{value}'"), "'***'").replace(&format!(" {value}'"), " ***'");
        }
        previous = word;
    }
    message.lines().map(|line| format!("{}\n", printable(line))).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_command_in_the_docs_parses() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let pages = root.join("docs").read_dir().unwrap().map(|page| page.unwrap().path());
        let text: String =
            pages.chain([root.join("README.md")]).map(|page| std::fs::read_to_string(page).unwrap()).collect();
        let blocks = text.split("```").skip(1).step_by(2).map(|block| block.replace("\\\n", ""));
        let mut checked = 0;
        for block in blocks.filter(|block| ["sh", "console", "text"].iter().any(|kind| block.starts_with(kind))) {
            let commands = block.lines().flat_map(|line| line.split(" | ")).map(|it| it.trim_start_matches([' ', '$']));
            for command in commands.filter(|command| command.starts_with("deepsql ")) {
                let words = shell_words::split(command).unwrap();
                let words = words.into_iter().take_while(|word| word != "<" && word != ">");
                assert!(parse(words.map(Into::into).collect()).is_ok(), "{command}");
                checked += 1;
            }
        }
        assert!(checked > 150, "{checked}");
    }
}
