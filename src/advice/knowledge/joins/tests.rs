use super::*;
use crate::advice::knowledge::sketch;
use crate::catalog::Index;

/// The trusted joins, when every guess has `overlap`.
fn inferred(schema: &str, overlap: Option<Overlap>) -> Vec<String> {
    let catalog = sketch::catalog(schema);
    let joins = settle(&catalog, &guesses(&catalog), |_| overlap);
    let wire = joins.iter().filter(|join| join.is_trusted()).map(|join| join.to_wire(&catalog, ""));
    let mut joins: Vec<_> =
        wire.map(|it| format!("{}.{} > {}", it.source_table, it.source_columns.join(", "), it.target_table)).collect();
    joins.sort();
    joins
}

const ALL_FOUND: Option<Overlap> = Some(Overlap { sampled: 5, found: 5, keys: 1000 });

#[test]
fn prefixed_and_run_together_names() {
    let schema = "customer: *c_custkey c_name/text
                  orders: *o_orderkey o_custkey
                  part: *p_partkey p_size
                  lineitem: *l_orderkey *l_linenumber l_partkey";
    let joins = ["lineitem.l_orderkey > orders", "lineitem.l_partkey > part", "orders.o_custkey > customer"];
    assert_eq!(inferred(schema, ALL_FOUND), joins);
}

#[test]
fn a_shared_key_belongs_to_the_table_that_it_names() {
    let schema = "publishers: *pub_id\npub_info: *pub_id\nmovies: *id pub_id\ncredits: *movie_id";
    assert_eq!(
        inferred(schema, ALL_FOUND),
        ["credits.movie_id > movies", "movies.pub_id > publishers", "pub_info.pub_id > publishers"]
    );
}

#[test]
fn each_tenant_keeps_to_its_schema_and_shares_what_it_lacks() {
    let schema =
        "a.users: *user_id\nb.users: *user_id\na.posts: *id user_id plan_id\nb.posts: *id author_id\nplans: *id";
    let catalog = sketch::catalog(schema);
    let joins: Vec<_> = guesses(&catalog).iter().map(|guess| (guess.link.from, guess.link.to)).collect();
    assert_eq!(joins, [(2, 0), (2, 4), (3, 1)]);
}

#[test]
fn a_table_prefers_its_own_lookup_and_its_own_schema() {
    let schema =
        "orders: *id status_id\norder_statuses: *id\nticket_statuses: *id\nold.orders: *id\nold.lines: *id order_id";
    assert_eq!(inferred(schema, None), ["old.lines.order_id > old.orders", "orders.status_id > order_statuses"]);
}

#[test]
fn a_table_of_the_very_name_beats_a_link_table() {
    let schema = "users: *id role_id\nroles: *id\nuser_roles: *id";
    assert_eq!(inferred(schema, ALL_FOUND), ["users.role_id > roles"]);
}

#[test]
fn roles_lead_to_people_firms_and_places() {
    let schema = "staff: *id reports_to\nclients: *id\ncompanies: *id\nsites: *id
                  jobs: *id approved_by payer_id contractor_id ship_to_id sort_by is_manager";
    let joins = [
        "jobs.approved_by > staff",
        "jobs.contractor_id > companies",
        "jobs.payer_id > clients",
        "jobs.ship_to_id > sites",
        "staff.reports_to > staff",
    ];
    assert_eq!(inferred(schema, ALL_FOUND), joins);
}

#[test]
fn a_unique_column_can_refer_and_a_shop_does_not_manage_itself() {
    let mut catalog = sketch::catalog("staff: *id\nstores: *id manager_staff_id staff_id_backup");
    let unique = Index { columns: vec!["manager_staff_id".into()], unique: true, ..Index::default() };
    catalog.tables[1].indexes.push(unique);
    assert_eq!(guesses(&catalog).iter().map(|guess| guess.link.to).collect::<Vec<_>>(), [0, 0]);
    assert_eq!(inferred("stores: *id manager_id", ALL_FOUND), [""; 0]);
}

#[test]
fn numbers_that_only_resemble_keys_are_left_alone() {
    let schema = "ratings: *id\nusers: *id\ntracks: *id track_number track_ref rating users followers max_users external_user_id owner_id owner_type/text";
    assert_eq!(inferred(schema, ALL_FOUND), [""; 0]);
}

#[test]
fn values_and_types_refute_a_name() {
    let schema = "users: *id\nvisits: *id user_id\nimports: *id user_id/uuid";
    assert_eq!(inferred(schema, ALL_FOUND), ["visits.user_id > users"]);
    assert_eq!(inferred(schema, Some(Overlap { sampled: 100, found: 20, keys: 1000 })), [""; 0]);
}

#[test]
fn a_line_is_referred_to_whole() {
    let schema = "orders: *id\nlines: *order_id *line_no\nreturns: *id order_id line_no";
    assert_eq!(inferred(schema, ALL_FOUND), ["lines.order_id > orders", "returns.order_id, line_no > lines"]);
}

#[test]
fn names_folded_to_lower_case_are_cut_at_a_table_or_a_role() {
    let schema = "address: *addressid\nport: *portid\nstaff: *staffid reportsto
                  parcel: *parcelid returnaddressid accountmanagerid packedby reportid passport_id";
    let joins = [
        "parcel.accountmanagerid > staff",
        "parcel.packedby > staff",
        "parcel.returnaddressid > address",
        "staff.reportsto > staff",
    ];
    assert_eq!(inferred(schema, ALL_FOUND), joins);
}

#[test]
fn the_end_of_a_run_together_table_counts_when_many_values_agree() {
    let schema = "spaceships: *id\nvoyages: *id ship_id";
    assert_eq!(inferred(schema, Some(Overlap { sampled: 40, found: 40, keys: 50 })), ["voyages.ship_id > spaceships"]);
    assert_eq!(inferred(schema, ALL_FOUND), [""; 0]);
}

#[test]
fn a_shared_key_leads_to_the_subtype_that_the_table_is_named_for() {
    let schema = "parties: *party_id\ntenants: *party_id\ntenant_notes: *id party_id\nletters: *id party_id";
    let joins = ["letters.party_id > parties", "tenant_notes.party_id > tenants", "tenants.party_id > parties"];
    assert_eq!(inferred(schema, ALL_FOUND), joins);
}

#[test]
fn a_table_numbers_its_own_rows_within_a_key() {
    let schema = "cards: *id\nusers: *id\ngift_cards: *user_id *gift_card_id";
    assert_eq!(inferred(schema, ALL_FOUND), ["gift_cards.user_id > users"]);
}

#[test]
fn roles_lead_to_products_teams_and_towns() {
    let schema = "parts: *id\nclubs: *id\ncities: *id\nfacts: *id component_id winner_id away_id birthplace";
    let joins =
        ["facts.away_id > clubs", "facts.birthplace > cities", "facts.component_id > parts", "facts.winner_id > clubs"];
    assert_eq!(inferred(schema, ALL_FOUND), joins);
}

#[test]
fn a_natural_key_is_known_by_its_name_unless_any_table_could_have_it() {
    let schema = "editions: *isbn/text\ntags: *name/text\nexams: *eid\nbill_headers: *id
                  copies: *id isbn/text name/text eid bill_id";
    assert_eq!(
        inferred(schema, None),
        ["copies.bill_id > bill_headers", "copies.eid > exams", "copies.isbn > editions"]
    );
}

#[test]
fn a_code_is_referred_to_sooner_than_a_name() {
    let mut catalog = sketch::catalog("wards: *id title/text code/text\nbeds: *id ward/text");
    let unique = |name: &str| Index { columns: vec![name.into()], unique: true, ..Index::default() };
    catalog.tables[0].indexes = vec![unique("title"), unique("code")];
    assert_eq!(guesses(&catalog)[0].link, Link::single(1, 1, 0, 2));
    catalog.tables[0].primary_key.clear();
    catalog.tables[0].indexes.push(unique("id"));
    assert_eq!(guesses(&catalog)[0].link, Link::single(1, 1, 0, 2));
}

#[test]
fn between_equal_tables_a_shared_word_decides() {
    let schema = "card_states: *state_id\nloan_states: *state_id\nloan_events: *id state_id";
    assert_eq!(inferred(schema, ALL_FOUND), ["loan_events.state_id > loan_states"]);
}
