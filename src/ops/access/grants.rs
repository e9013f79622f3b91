//! Grants of a connection to a user.

use std::str::FromStr;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use crate::api::types::{Connection, Grant, GrantAccessRequest, User, UserAccess};
use crate::ops::users;
use crate::wire::Document;
use crate::{Error, Result, Session};

const REQUESTS_AT_ONCE: usize = 8;

/// How much to grant. The server has only two levels, and neither lets a developer write SQL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// The server's `CHAT_EDITOR`.
    Read,
    /// The server's `FULL_CONTENT`.
    Write,
    /// Also `FULL_CONTENT`, the most that a grant gives.
    Admin,
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "read" | "chat_editor" => Ok(Self::Read),
            "write" | "full_content" => Ok(Self::Write),
            "admin" => Ok(Self::Admin),
            _ => Err(Error::usage(format!("There is no level `{text}`.")).with_hint("Use read, write or admin.")),
        }
    }
}

/// A grant that was just made, and what it amounts to.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Granted {
    /// The server's name for the level.
    pub access_level: &'static str,
    /// What the user can now do on the connection, their role included.
    pub can: Vec<&'static str>,
    /// What takes the `ADMIN` role or a higher level.
    pub cannot: Vec<&'static str>,
    /// Whether a data policy narrows what they see.
    pub limited_by_policy: bool,
}

/// Grants a connection to a user, or changes the level.
pub async fn grant(session: &Session, user: &User, connection: &Connection, level: Level) -> Result<Granted> {
    let access_level = if level == Level::Read { "CHAT_EDITOR" } else { "FULL_CONTENT" };
    let request = session.api().grant_access().user_id(user.id).connection_id(&connection.id);
    let held = request.body(GrantAccessRequest { access_level: access_level.to_owned() }).send().await?.view()?;
    let policy = on(&held, connection).and_then(|grant| grant.chat_access_policy.as_ref());
    let is_admin = user.is_admin();
    let abilities = [
        ("run read-only SQL, read the schema and ask the agent", true),
        ("change notes, rules and advice, and initialise the connection again", is_admin || level != Level::Read),
        ("run SQL that writes", is_admin),
        ("test, change or delete the connection", is_admin),
    ];
    let those = |held| abilities.iter().filter(|ability| ability.1 == held).map(|ability| ability.0).collect();
    let limited_by_policy = !is_admin && policy.is_some_and(|policy| policy.active == Some(true));
    Ok(Granted { access_level, can: those(true), cannot: those(false), limited_by_policy })
}

/// What taking a grant away came to.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Revoked {
    /// Whether there was a grant.
    pub had_grant: bool,
    /// Whether the user can still use the connection, as an admin or its owner.
    pub still_has_access: bool,
}

/// Takes a grant away. The user's data policy stays, and applies again to a new grant.
pub async fn revoke(session: &Session, user: &User, connection: &Connection) -> Result<Revoked> {
    // The server answers the same whether or not there was one.
    let had_grant = on(&of_user(session, user).await?.view()?, connection).is_some();
    session.api().revoke_access().user_id(user.id).connection_id(&connection.id).send().await?;
    Ok(Revoked { had_grant, still_has_access: user.is_admin() || owns(user, connection) })
}

/// A user's grants.
pub async fn of_user(session: &Session, user: &User) -> Result<Document<UserAccess>> {
    Ok(session.api().get_user_access().user_id(user.id).send().await?.into_inner())
}

/// A grant with the user who holds it.
#[derive(Clone, Debug, Deserialize)]
pub struct Grantee {
    /// The user's name.
    pub username: String,
    /// The user's email address.
    pub email: Option<String>,
    /// The grant.
    #[serde(flatten)]
    pub grant: Grant,
}

/// The grants on a connection. The server's own list of them names nobody, so each user is looked at.
pub async fn of_connection(session: &Session, connection: &Connection) -> Result<Document<Vec<Grantee>>> {
    let mut everyone = users::list(session).await?.view()?;
    everyone.retain(|user| !owns(user, connection));
    let look = |user: User| async move {
        let grants = of_user(session, &user).await?.field::<Vec<Grant>>("assignments")?.items()?;
        let grant = grants.into_iter().find(|(grant, _)| grant.connection_id == connection.id);
        let named = grant.map(|(_, grant)| {
            grant
                .fields()?
                .set("userId", &user.id)?
                .set("username", &user.username)?
                .set("email", &user.email)?
                .finish()
        });
        named.transpose()
    };
    let found: Vec<_> = stream::iter(everyone).map(look).buffered(REQUESTS_AT_ONCE).try_collect().await?;
    Document::from_items(found.into_iter().flatten().map(Document::cast))
}

fn on<'a>(held: &'a UserAccess, connection: &Connection) -> Option<&'a Grant> {
    held.assignments.iter().find(|grant| grant.connection_id == connection.id)
}

fn owns(user: &User, connection: &Connection) -> bool {
    connection.owner_username.as_ref() == Some(&user.username)
}
