//! Keys that are named for a role, such as `manager_id`, and the tables whose rows can have that role.

use std::ops::Range;

use super::keys::{KeyName, is_stored};
use super::within;
use crate::advice::knowledge::words::{WordSet, plain_words};
use crate::catalog::{Catalog, Table};

static STAFF_TABLES: WordSet = WordSet::of(
    "employee staff personnel worker agent rep salesperson crew teacher instructor professor faculty doctor physician \
     nurse technician engineer officer driver",
);
static USER_TABLES: WordSet = WordSet::of("user person member author");
static CUSTOMER_TABLES: WordSet = WordSet::of("customer client contact patient student guest subscriber player");
static ACCOUNT_TABLES: WordSet = WordSet::of("account profile party");
static FIRM_TABLES: WordSet = WordSet::of("company organization firm business supplier vendor");
static PLACE_TABLES: WordSet =
    WordSet::of("address location place city airport station port stop warehouse depot site zone facility branch");
static PRODUCT_TABLES: WordSet = WordSet::of("product part material");
static TEAM_TABLES: WordSet = WordSet::of("team club");
/// Columns that only a table of people has.
const PERSONAL_COLUMNS: [&str; 9] =
    ["hiredate", "jobtitle", "salary", "firstname", "lastname", "surname", "givenname", "birthdate", "dateofbirth"];

static STAFF_ROLES: WordSet = WordSet::of(
    "manager supervisor boss lead leader head chief director chair mentor rep representative agent salesperson \
     salesman cashier clerk handler operator technician engineer inspector approver assignee assigned adviser advisor \
     instructor teacher tutor coach captain pilot driver courier doctor physician surgeon nurse attending \
     coordinator dispatcher recruiter interviewer employee staff responsible \
     trainer therapist dentist pharmacist waiter chef librarian analyst architect auditor verifier picker packer \
     officer executive secretary assistant deputy principal dean professor lecturer examiner grader mechanic \
     installer foreman administrator accountant consultant broker custodian steward curator \
     keeper vet veterinarian umpire guide carer caregiver midwife lawyer attorney solicitor counselor stylist planner \
     estimator surveyor assessor adjuster underwriter evaluator investigator researcher conductor copilot teller",
);
static USER_ROLES: WordSet = WordSet::of(
    "owner author creator editor updater modifier reporter reviewer requester requestor submitter uploader sender \
     recipient receiver follower followee followed friend inviter invitee host organizer moderator admin actor \
     commenter poster voter watcher seller referrer referee sponsor spouse father mother guardian user \
     person member writer composer performer producer photographer translator illustrator developer designer tester \
     maintainer committer contributor resolver closer signer delegate caller callee donor landlord witness judge",
);
static CUSTOMER_ROLES: WordSet = WordSet::of(
    "buyer purchaser payer payee client customer holder borrower renter passenger rider bidder attendee \
     beneficiary guarantor cosigner debtor creditor subscriber guest patient",
);
/// Roles that one person has towards another of the same sort.
static PEER_ROLES: WordSet = WordSet::of(
    "manager supervisor boss report mentor lead referrer referred invited inviter sponsor spouse father mother",
);
static FIRM_ROLES: WordSet =
    WordSet::of("supplier vendor manufacturer maker publisher distributor employer carrier insurer issuer contractor");
static PLACE_ROLES: WordSet = WordSet::of(
    "origin destination pickup dropoff departure arrival capital hometown birthplace headquarter residence",
);
static PRODUCT_ROLES: WordSet = WordSet::of("component assembly subassembly ingredient substitute accessory");
static CONTEST_ROLES: WordSet = WordSet::of("winner loser opponent champion challenger");
static TEAM_ROLES: WordSet = WordSet::of("home away");
/// Roles that one row has towards another of its own table.
static SAME_TABLE_ROLES: WordSet = WordSet::of(
    "parent root ancestor predecessor successor previous prev next original reply replaced replace superseded \
     supersede merged duplicate forked copied prerequisite prereq sequel sire",
);
static CONNECTIVES: WordSet = WordSet::of("to by of into from in");
static PAST_TENSES: WordSet =
    WordSet::of("sold made paid written held sent taken given seen run done led built won taught");

/// The sorts of table that roles point to.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Staff,
    User,
    /// It has a person's columns, under a name that says no more.
    People,
    Customer,
    Account,
    Firm,
    Place,
    Product,
    Team,
}

fn sort(table: &Table) -> Option<Sort> {
    use Sort::*;
    let words = plain_words(&table.name);
    let named = [
        (&STAFF_TABLES, Staff),
        (&USER_TABLES, User),
        (&CUSTOMER_TABLES, Customer),
        (&ACCOUNT_TABLES, Account),
        (&FIRM_TABLES, Firm),
        (&PLACE_TABLES, Place),
        (&PRODUCT_TABLES, Product),
        (&TEAM_TABLES, Team),
    ];
    let is_personal = |name: &str| {
        let letters = || name.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
        PERSONAL_COLUMNS.iter().any(|personal| letters().eq(personal.bytes()))
    };
    let named = named.into_iter().find(|(names, _)| names.has_last(&words)).map(|(_, sort)| sort);
    named.or_else(|| table.columns.iter().any(|column| is_personal(&column.name)).then_some(People))
}

/// Whether each row of `table` is a person.
pub(crate) fn holds_people(table: &Table) -> bool {
    sort(table).is_some_and(|sort| !matches!(sort, Sort::Firm | Sort::Place | Sort::Product | Sort::Team))
}

/// Whether `word` is a role that a person has, or one row has towards another.
pub(super) fn is_role(word: &str) -> bool {
    [&STAFF_ROLES, &USER_ROLES, &CUSTOMER_ROLES, &SAME_TABLE_ROLES].iter().any(|roles| roles.has(word))
}

/// Without a key's ending, a word such as `lead` or `next` is as likely to be a flag or a count.
pub(super) fn may_be_role(name: &KeyName) -> bool {
    let is_agent_noun =
        name.about.last().is_some_and(|word| ["er", "or", "ee", "ent", "ss"].iter().any(|end| word.ends_with(end)));

    let is_flag =
        name.about.first().is_some_and(|word| matches!(word.as_str(), "is" | "no" | "has" | "number" | "max"));
    !is_flag
        && (name.marker.is_some()
            || is_agent_noun
            || CONNECTIVES.has_last(&name.about)
            || PLACE_ROLES.has_last(&name.about))
}

/// The tables that roles can point to.
pub(super) struct Roles(Vec<(usize, Sort)>);

impl Roles {
    pub fn new(catalog: &Catalog) -> Self {
        let stored =
            catalog.tables.iter().enumerate().filter(|(_, table)| is_stored(table) && table.primary_key.len() < 2);
        Self(stored.filter_map(|(at, table)| Some((at, sort(table)?))).collect())
    }

    /// Which of `tables` the column `name` of table `from` may refer to, each with how much it is preferred.
    pub fn targets(&self, from: usize, name: &KeyName, tables: &Range<usize>) -> Vec<(usize, u8)> {
        use Sort::*;
        let (role, connective) = match name.about.as_slice() {
            [role @ .., last] if CONNECTIVES.has(last) => (role, last.as_str()),
            role => (role, ""),
        };
        let is_done_by =
            connective == "by" && role.last().is_some_and(|verb| verb.ends_with("ed") || PAST_TENSES.has(verb));
        let is_sent = matches!(connective, "to" | "from")
            && role.last().is_some_and(|verb| ["ship", "bill", "deliver"].contains(&verb.as_str()));
        let is_boss = connective == "to" && role.last().is_some_and(|verb| verb == "report");
        if !may_be_role(name) {
            return Vec::new();
        }
        let sorts: &[Sort] = match () {
            () if SAME_TABLE_ROLES.has_last(role) => return vec![(from, 0)],
            () if STAFF_ROLES.has_last(role) || is_boss => &[Staff, User, People],
            () if CUSTOMER_ROLES.has_last(role) => &[Customer, User, People, Account],
            () if USER_ROLES.has_last(role) || is_done_by => &[User, Staff, People, Customer, Account],
            () if CONTEST_ROLES.has_last(role) => &[Team, User, Staff, People, Customer, Account],
            () if TEAM_ROLES.has_last(role) => &[Team],
            () if PRODUCT_ROLES.has_last(role) => &[Product],
            () if FIRM_ROLES.has_last(role) => &[Firm],
            () if PLACE_ROLES.has_last(role) || is_sent => &[Place],
            () => return Vec::new(),
        };
        let is_peer = PEER_ROLES.has_last(role);
        let preference = |(table, sort): &(usize, Sort)| {
            let rank = sorts.iter().rev().position(|wanted| wanted == sort)? as u8;
            Some((*table, if is_peer && *table == from { sorts.len() as u8 } else { rank }))
        };
        let mut targets: Vec<_> = within(&self.0, tables, |it| it.0).iter().filter_map(preference).collect();
        // `reports_to` points into its own table, whatever that is called. A shop has a manager too, and is no person.
        let is_personal = role.len() == 1 && !matches!(role[0].as_str(), "manager" | "lead" | "sponsor");
        if is_peer
            && (is_boss || (is_personal && !self.0.iter().any(|(_, sort)| sorts.contains(sort))))
            && !targets.iter().any(|(table, _)| *table == from)
        {
            targets.push((from, sorts.len() as u8));
        }
        targets
    }
}
