//! Scores each table for each word of a question, by BM25.

use std::collections::{HashMap, HashSet};

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};
use rust_stemmers::{Algorithm, Stemmer};

use super::question::{Question, Term, terms};
use crate::advice::knowledge::Remarks;
use crate::advice::knowledge::values::Values;
use crate::advice::knowledge::words::{abbreviates, is_number, plain};
use crate::catalog::{Catalog, TableKind};

/// How many times a table's own name counts.
const NAME_REPEATS: usize = 4;
/// Less than BM25's usual 0.75: a wide table is no less about each of its columns.
const LENGTH_PENALTY: f32 = 0.5;

// What a match is worth, beside 1 for the same word.
const SAME_STEM: f32 = 0.8;
const RUN_TOGETHER: f32 = 0.8;
const SYNONYM: f32 = 0.6;
const ABBREVIATION: f32 = 0.5;
const LABEL: f32 = 0.8;
const RELATED: f32 = 0.5;
const INSIDE: f32 = 0.4;
const MINOR: f32 = 0.2;

const SYNONYMS: [&str; 20] = [
    "car vehicle",
    "city town",
    "company firm organization",
    "country nation",
    "course class",
    "customer client buyer",
    "doctor physician",
    "employee staff worker",
    "film movy movie",
    "gender sex",
    "match game",
    "phone telephone",
    "price cost",
    "salary wage",
    "song track",
    "stock inventory",
    "store shop",
    "student pupil",
    "supplier vendor",
    "teacher instructor",
];

/// Words that questions use and schemas seldom do, with where to look when no table is about them.
const RELATED_WORDS: [(&str, &str); 5] = [
    (
        "revenue sale sell selling sold bought buy purchase purchased spend spending spent",
        "sale invoice order purchase payment",
    ),
    ("female male woman women man men", "gender sex"),
    ("headcount workforce", "employee staff"),
    ("paid pay", "payment invoice"),
    ("signup signed registered", "user customer member account"),
];

/// Documents are stored as their terms, with spaces between them.
#[derive(Default)]
struct Spaces;

impl Tokenizer for Spaces {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_ascii_whitespace().map(str::to_owned).collect()
    }
}

/// The words of every table: its names, comments, notes, rules and typical values.
pub(crate) struct Index {
    embedder: Embedder<u64, Spaces>,
    scorer: Scorer<usize, u64>,
    /// Every term, with its stem.
    vocabulary: HashMap<String, String>,
    /// The terms of tables' names, comments and notes, which say where a subject is kept.
    subjects: HashSet<String>,
    /// The values of long lists, with their tables, by each of their terms.
    labels: HashMap<String, Vec<(usize, String)>>,
    /// Each table's schema.
    pub(super) schemas: Vec<String>,
    /// Whether each table is a view.
    pub(super) views: Vec<bool>,
    /// The terms of each table's name.
    pub(super) names: Vec<Vec<String>>,
}

/// How the tables match one word of a question.
pub(super) struct Matches {
    /// Each table's score, which is 0 for no match.
    pub scores: Vec<f32>,
    /// The schema's terms that the word was taken for.
    pub terms: Vec<String>,
    pub is_minor: bool,
}

impl Index {
    pub fn new(catalog: &Catalog, remarks: &Remarks, values: &Values) -> Self {
        let stemmer = Stemmer::create(Algorithm::English);
        let mut vocabulary = HashMap::new();
        // Column names repeat from table to table, so each is split once.
        let mut known: HashMap<&str, String> = HashMap::new();
        let mut spell = |text: &str| {
            let mut spelled = String::new();
            for term in terms(text) {
                spelled.extend([&term, " "]);
                vocabulary.entry(term).or_insert_with_key(|term| stemmer.stem(term).into_owned());
            }
            spelled
        };
        let mut subjects = HashSet::new();
        let mut labels: HashMap<_, Vec<_>> = HashMap::new();
        let mut documents = Vec::with_capacity(catalog.tables.len());
        for (at, table) in catalog.tables.iter().enumerate() {
            if table.is_an_extensions() {
                documents.push(String::new());
                continue;
            }
            let mut document = spell(&table.name).repeat(NAME_REPEATS);

            let comments = table.columns.iter().flat_map(|column| &column.comment).chain(&table.comment);
            document.extend(comments.chain(remarks.on(at)).map(|text| spell(text)));
            subjects.extend(document.split_ascii_whitespace().map(str::to_owned));
            let schema = Some(&table.schema).filter(|schema| **schema != catalog.default_schema);
            for text in table.columns.iter().map(|column| &column.name).chain(schema) {
                document.push_str(known.entry(text).or_insert_with(|| spell(text)));
            }
            let (long, short): (Vec<_>, Vec<_>) = values.on(at).iter().partition(|column| column.is_long());
            for label in long.iter().flat_map(|column| &column.values) {
                terms(label).for_each(|term| labels.entry(term).or_default().push((at, label.clone())));
            }
            // Each word of the other values counts once, however many of them hold it.
            let words: HashSet<_> = short.iter().flat_map(|column| &column.values).flat_map(|v| terms(v)).collect();
            document.extend(words.iter().filter(|word| !is_number(word)).map(|word| spell(word)));
            documents.push(document);
        }

        let length: usize = documents.iter().map(|document| document.matches(' ').count()).sum();
        let embedder =
            EmbedderBuilder::with_avgdl(length as f32 / documents.len().max(1) as f32).b(LENGTH_PENALTY).build();
        let mut scorer = Scorer::new();
        for (at, document) in documents.iter().enumerate() {
            scorer.upsert(&at, embedder.embed(document));
        }
        let names = catalog.tables.iter().map(|table| terms(&table.name).collect()).collect();
        let views = catalog.tables.iter().map(|table| table.kind == TableKind::View).collect();
        let schemas = catalog.tables.iter().map(|table| table.schema.clone()).collect();
        Self { embedder, scorer, vocabulary, subjects, labels, schemas, views, names }
    }

    pub(super) fn matches(&self, term: &Term, question: &Question) -> Matches {
        let mut spellings: Vec<_> = term.compounds.iter().filter_map(|word| self.term(word, 1.0)).collect();
        let is_minor = term.is_minor && spellings.is_empty();
        spellings.extend(self.term(&term.word, if term.is_minor { MINOR } else { 1.0 }));
        if !term.is_minor {
            spellings.extend(self.variants(&term.word));
        }
        let is_subject = spellings.iter().any(|(spelling, _)| self.subjects.contains(*spelling));
        if !is_subject {
            let related = RELATED_WORDS.iter().filter(|(asked, _)| holds(asked, &term.word));
            spellings
                .extend(related.flat_map(|(_, words)| words.split(' ')).filter_map(|word| self.term(word, RELATED)));
        }
        let mut scores = vec![0.0_f32; self.names.len()];
        for (spelling, worth) in &spellings {
            for found in self.scorer.matches(&self.embedder.embed(spelling)) {
                scores[found.id] = scores[found.id].max(found.score * worth);
            }
        }
        let labels = self.labels.get(&term.word).filter(|_| !is_subject && !is_minor).into_iter().flatten();
        let holders: HashSet<_> = labels.filter(|(_, label)| question.quotes(label)).map(|(table, _)| *table).collect();
        // As in BM25, a value is worth more the fewer tables hold it.
        let rarity = (scores.len() as f32 / (holders.len() as f32 + 0.5)).ln_1p();
        holders.into_iter().for_each(|table| scores[table] = scores[table].max(rarity * LABEL));
        Matches { scores, terms: spellings.into_iter().map(|(term, _)| term.to_owned()).collect(), is_minor }
    }

    fn term(&self, word: &str, worth: f32) -> Option<(&str, f32)> {
        self.vocabulary.get_key_value(word).map(|(term, _)| (term.as_str(), worth))
    }

    /// The schema's other ways to write `word`.
    fn variants(&self, word: &str) -> Vec<(&str, f32)> {
        let stem = Stemmer::create(Algorithm::English).stem(word);
        let is_word = |rest: &str| rest.len() > 1 && self.vocabulary.contains_key(&plain(rest.to_owned()));
        let run_together = |term: &str| {
            // One letter before a word is a prefix, as in `fname`. One after it makes another word.
            let ends = term.strip_suffix(word).is_some_and(|rest| rest.len() == 1 || is_word(rest));
            word.len() >= 4
                && (ends
                    || term
                        .strip_prefix(word)
                        .is_some_and(|rest| is_word(rest) || rest.strip_prefix('s').is_some_and(is_word)))
        };
        let ends_subject =
            |term: &str| term.strip_suffix(word).is_some_and(|rest| rest.len() >= 3) && self.subjects.contains(term);
        let worth = |term: &str, its_stem: &str| match () {
            () if term == word => None,
            () if its_stem == stem => Some(SAME_STEM),
            () if run_together(term) => Some(RUN_TOGETHER),
            () if word.len() >= 5 && term.len() >= word.len() + 4 && term.contains(word) => Some(INSIDE),
            () if word.len() >= 4 && ends_subject(term) => Some(INSIDE),
            () => (term.len() >= 3 && abbreviates(term, word) || is_clipped(term, word)).then_some(ABBREVIATION),
        };
        let spelled = self.vocabulary.iter().filter_map(|(term, stem)| Some((term.as_str(), worth(term, stem)?)));
        let synonyms = SYNONYMS.iter().filter(|group| holds(group, word)).flat_map(|group| group.split(' '));
        spelled.chain(synonyms.filter_map(|synonym| self.term(synonym, SYNONYM))).collect()
    }
}

fn holds(words: &str, word: &str) -> bool {
    words.split(' ').any(|held| held == word)
}

/// Whether `term` is `word` without its vowels, which may save only one letter.
fn is_clipped(term: &str, word: &str) -> bool {
    term.len() >= 3 && term.chars().eq(word.chars().filter(|c| !"aeiou".contains(*c)))
}
