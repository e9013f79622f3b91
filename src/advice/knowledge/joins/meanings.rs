//! The tables that a column's name may mean.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::keys::{Family, KeyName, column_prefix, is_stored, unique_columns};
use super::roles::{Roles, may_be_role};
use super::{Clue, glued, within};
use crate::advice::knowledge::words::{WordSet, abbreviates, is_number, plain_words};
use crate::catalog::Catalog;

/// Words in a table's name that say what sort of table it is, and not what it holds.
static DECORATION: WordSet =
    WordSet::of("t tb tbl table d dim f fact ref lk lkp lu lookup master mst m list data header");
/// Words after a table's name that tell two references to it apart.
static SIDES: WordSet = WordSet::of("from to a b src dst source target old new");
/// A key that starts so belongs to another system.
static ELSEWHERE: WordSet = WordSet::of("external ext legacy remote foreign third");
/// Any table may have a column of such a name, with no reference meant.
static COMMON: WordSet = WordSet::of("name title label slug type kind status value version description");
static MEASURES: WordSet = WordSet::of("number no count total max min avg sum is has per");

/// The preference of a table that is meant by its name as it stands. Other names of it have less.
pub(super) const VERY_NAME: u8 = 7;
/// Above the preference of any table that is meant by its name alone.
const SUBTYPE: usize = 8;

/// A table that a name may mean, how surely, and how much it is preferred to others.
pub(super) type Meaning = (usize, Clue, u8);

/// A column that identifies a row of its table.
pub(super) struct Key {
    pub column: usize,
    pub name: KeyName,
    pub family: Family,
}

/// A way to read a column's name.
#[derive(Clone, Copy)]
pub(super) enum Reading<'a> {
    /// It is a table's very name.
    Exact,
    /// After its own table's name: `orders.status_id` means `order_statuses` before any other statuses.
    Own,
    /// These of its words are what a table goes by, which is at most so good a clue.
    Words(&'a [String], Clue),
    Role,
    /// This word abbreviates a table's name.
    Short(&'a str),
    /// This word ends a name that is run together.
    Ending(&'a String),
}

/// Everything that can be referred to, by each name that it may go by. Lists of tables are in the catalog's order.
pub(super) struct Targets {
    pub words: Vec<Vec<String>>,
    pub keys: Vec<Vec<Key>>,
    handles: BTreeMap<String, Vec<Meaning>>,
    /// Tables by the endings of a name that may be run together, such as the `order` of `workorder`.
    endings: HashMap<String, Vec<usize>>,
    roles: Roles,
}

/// `words` run together, in a form that is the same for `movie` and `movies`.
pub(super) fn handle(words: &[String]) -> String {
    let joined = words.concat();
    match joined.strip_suffix("ie") {
        Some(start) => format!("{start}y"),
        None => joined.strip_suffix('e').filter(|start| !start.is_empty()).unwrap_or(&joined).to_owned(),
    }
}

/// The ways to read `name`, from the surest to the least.
pub(super) fn readings(name: &KeyName) -> impl Iterator<Item = Reading<'_>> {
    let about = name.about.as_slice();
    let is_measure = name.marker.is_none() && MEASURES.has_any(about);
    let ends = (1..about.len()).filter(move |_| !is_measure).map(|start| &about[start..]);
    let start = about.split_last().filter(|(last, _)| SIDES.has(last) || is_number(last)).map(|(_, start)| start);
    let short = about.last().filter(|word| name.marker.is_some() && (3..=6).contains(&word.len()) && !is_number(word));
    let own = (about.iter().map(String::len).sum::<usize>() > 1).then_some(Reading::Own);
    (std::iter::once(Reading::Exact).chain(own).chain([Reading::Words(about, Clue::Named)]))
        .chain(ends.chain(start).map(|words| Reading::Words(words, Clue::Partial)))
        .chain([Reading::Role])
        .chain(short.map(|word| Reading::Short(word)))
        .chain(about.last().filter(|_| name.identifies()).map(Reading::Ending))
}

impl Targets {
    pub fn new(catalog: &Catalog) -> Self {
        let (mut words, mut keys) = (Vec::new(), Vec::new());
        let mut handles: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut endings: HashMap<_, Vec<_>> = HashMap::new();
        for (at, table) in catalog.tables.iter().enumerate() {
            let prefix = column_prefix(table);
            let key = |column: usize| {
                let name = KeyName::new(&table.columns[column].name).without(prefix.as_deref());
                Some(Key { column, name, family: Family::of(&table.columns[column])? })
            };
            let own: Vec<_> = unique_columns(table).into_iter().filter(|_| is_stored(table)).filter_map(key).collect();
            let name = plain_words(&table.name);
            let plain: Vec<_> = name.iter().filter(|word| !DECORATION.has(word)).cloned().collect();
            if let Some(primary) = own.first() {
                let mut add = |words: &[String], clue, preference| {
                    handles.entry(handle(words)).or_default().push((at, clue, preference));
                };
                add(&name, Clue::Named, VERY_NAME);
                add(&plain, Clue::Named, VERY_NAME - 1);
                // Of the tables that share a key's name, the one that it abbreviates owns it.
                let about = primary.name.about.concat();
                // A natural key, such as `isbn` or `dept_name`, has no marker.
                let is_natural = primary.family == Family::Text && !COMMON.has(&about);
                if (primary.name.marker.is_some() || is_natural) && table.primary_key.len() == 1 {
                    add(
                        &primary.name.about,
                        Clue::Named,
                        VERY_NAME - 3 + u8::from(plain.len() == 1 && abbreviates(&about, &plain.concat())),
                    );
                }
                (1..plain.len()).for_each(|start| add(&plain[start..], Clue::Partial, 1));
                for (_, end) in plain.last().into_iter().flat_map(|word| glued::cuts(word)) {
                    endings.entry(handle(&[end.to_owned()])).or_default().push(at);
                }
            }
            words.push(plain);
            keys.push(own);
        }
        handles.remove("");
        Self { words, keys, handles, endings, roles: Roles::new(catalog) }
    }

    pub fn read(&self, column: &str) -> KeyName {
        glued::read(column, |word| self.handles.contains_key(&handle(&[word.to_owned()])))
    }

    /// A quick test that passes every name with a reading.
    pub fn may_refer(&self, name: &KeyName) -> bool {
        let about = name.about.as_slice();
        let is_known = |words: &[String]| self.handles.contains_key(&handle(words));
        about.first().is_some_and(|word| !ELSEWHERE.has(word))
            && (name.marker.is_some()
                || may_be_role(name)
                || (0..about.len()).any(|start| is_known(&about[start..]))
                || is_known(&about[..about.len() - 1]))
    }

    /// Which of `tables` the column `name` of table `from` may mean, when it is read so.
    pub fn meanings(&self, from: usize, name: &KeyName, reading: Reading, tables: &Range<usize>) -> Vec<Meaning> {
        let about = name.about.as_slice();
        let called = |words: &[String], at_most: Clue| -> Vec<Meaning> {
            let meanings = self.handles.get(&handle(words)).map_or(&[][..], |all| within(all, tables, |it| it.0));
            // A column that is not named as a key has to give the table's whole name.
            let meanings = meanings.iter().filter(|(_, clue, _)| name.marker.is_some() || *clue == Clue::Named);
            let preferred = |&(table, clue, preference): &Meaning| {
                let subtype = self.as_subtype(from, about, table).filter(|_| clue == Clue::Named);
                (table, at_most.min(clue), subtype.unwrap_or(preference))
            };
            meanings.map(preferred).collect()
        };
        match reading {
            Reading::Exact => {
                let (mut meanings, wanted) = (called(about, Clue::Named), handle(about));
                let is_exact = |(table, ..): &Meaning| handle(&self.words[*table]) == wanted;
                let has_exact = meanings.iter().any(is_exact);
                meanings.retain(|meaning| has_exact && (is_exact(meaning) || usize::from(meaning.2) >= SUBTYPE));
                meanings
            }
            Reading::Own => called(&[&self.words[from], about].concat(), Clue::Named),
            Reading::Words(words, at_most) => called(words, at_most),
            Reading::Role => {
                let targets = self.roles.targets(from, name, tables).into_iter();
                targets.map(|(table, preference)| (table, Clue::Role, preference)).collect()
            }
            Reading::Short(short) => {
                let initial: String = short.chars().take(1).collect();
                let alike = self.handles.range(initial.clone()..).take_while(|(word, _)| word.starts_with(&initial));
                let longer = alike.filter(|(word, _)| abbreviates(short, word));
                let meanings = longer.flat_map(|(_, all)| within(all, tables, |it| it.0));
                let is_one_word = |(table, clue, _): &&Meaning| *clue == Clue::Named && self.words[*table].len() == 1;
                meanings.filter(is_one_word).map(|(table, ..)| (*table, Clue::Partial, 0)).collect()
            }
            Reading::Ending(last) => {
                let all = self.endings.get(&handle(std::slice::from_ref(last))).map_or(&[][..], Vec::as_slice);
                within(all, tables, |table| *table).iter().map(|table| (*table, Clue::Faint, 0)).collect()
            }
        }
    }

    /// Where several tables share one key, `vendor_contacts.party_id` means `vendors` before `parties`.
    /// The longer the name that `from` holds, the more that table is preferred.
    fn as_subtype(&self, from: usize, about: &[String], to: usize) -> Option<u8> {
        self.keys[to].first().filter(|key| to != from && key.name.about == about)?;
        let name = handle(&self.words[to]);
        (!name.is_empty() && self.words[from].concat().contains(&name) && !name.ends_with(&handle(about)))
            .then(|| u8::try_from(SUBTYPE + name.len()).unwrap_or(u8::MAX))
    }
}
