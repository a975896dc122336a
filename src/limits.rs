//! How much input is taken. Each limit is far above real use; `docs/limits.md` lists them.

use std::time::Duration;

use chrono::TimeDelta;

/// Characters in one typed line.
pub const LINE_CHARS: usize = 500;
/// Bytes that are kept of a piped line: enough for a longer one to be refused as too long.
pub const LINE_BYTES: u64 = 4 * (LINE_CHARS as u64 + 2);
/// Brackets inside brackets.
pub const NESTING: usize = 20;
/// The largest number that can be typed.
pub const NUMBER: i64 = 999_999_999;
/// The largest number in a `sum`, which is as many digits as the page's keypad takes.
pub const SUM_NUMBER: i64 = 9_999_999;
/// Equals signs in one answer.
pub const EQUALS_SIGNS: usize = 10;
/// Characters in a name or a title.
pub const NAME_CHARS: usize = 200;
/// Puzzles in one sitting.
pub const SITTING_PUZZLES: u32 = 100_000;
/// A learner's age, for a placement.
pub const AGES: std::ops::RangeInclusive<i64> = 1..=120;
/// The time for each question of a check.
pub const CHECK_SECONDS: std::ops::RangeInclusive<u32> = 1..=60;
/// Puzzles in one lesson.
pub const LESSON_PUZZLES: usize = 500;
/// Bytes in a lesson file.
pub const LESSON_BYTES: u64 = 256 * 1024;
/// Bytes in a profile, or in one line of a log.
pub const RECORD_BYTES: u64 = 1024 * 1024;
/// Bytes in a roster file.
pub const ROSTER_BYTES: u64 = 8 * 1024 * 1024;
/// Bytes in a workbook once it is unpacked and its repeated cells are written out.
pub const WORKBOOK_BYTES: u64 = 64 * 1024 * 1024;
/// Rows of a roster that have something in them.
pub const ROSTER_ROWS: usize = 5_000;
pub const ROSTER_COLUMNS: usize = 256;
/// Rows of the files that come with a school system's roster, and files in a folder of rosters.
pub const ENROLMENT_ROWS: usize = 100_000;
pub const ROSTER_FILES: usize = 100;
/// Bytes in an export that is not a file, and so is copied to one first.
pub const STREAMED_EXPORT_BYTES: u64 = 2 * 1024 * 1024 * 1024;
/// Bytes of one export that are profiles, classes, assignments and lessons.
pub const EXPORT_RECORD_BYTES: u64 = 128 * 1024 * 1024;

/// Bytes in the body of a request to the server.
pub const BODY_BYTES: usize = 64 * 1024;
/// Files in one import from a page. Each is held open.
pub const UPLOADED_FILES: usize = 100;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const CONNECTIONS: usize = 4_096;
/// How long the server waits for a client.
pub const CLIENT_PAUSE: Duration = Duration::from_secs(20);
/// How long the rest of a refused upload is read, so that the browser gets to see the refusal.
pub const REFUSED_UPLOAD: Duration = Duration::from_secs(120);
/// Sittings, games and hands that are under way at once, and how long one lasts unused.
pub const UNDER_WAY: usize = 20_000;
pub const UNDER_WAY_IDLE: TimeDelta = TimeDelta::hours(2);
/// Browsers that are signed in to one account.
pub const VISITS: usize = 200;
/// How long a visit may be idle: the owner's or a teacher's, a child's on a class's device, a
/// parent's, and any other.
pub const GROWN_UP_IDLE: TimeDelta = TimeDelta::hours(1);
pub const CLASSROOM_IDLE: TimeDelta = TimeDelta::minutes(30);
pub const PARENT_IDLE: TimeDelta = TimeDelta::days(30);
pub const DEVICE_IDLE: TimeDelta = TimeDelta::days(180);
/// How long a page that was asked for is remembered, while someone signs in.
pub const DESTINATION_LIFE: Duration = Duration::from_secs(15 * 60);
/// Unused one-time links of one person, and how long each lasts.
pub const ONE_TIME_LINKS: usize = 50;
pub const LINK_LIFE: TimeDelta = TimeDelta::days(7);
/// Wrong passwords in a row that lock an account, and for how long the first time.
pub const GUESSES: u32 = 5;
pub const FIRST_LOCK: TimeDelta = TimeDelta::minutes(5);
/// Wrong codes, links and grown-ups' passwords from one address.
pub const MISSES_A_MINUTE: u32 = 60;
pub const MISSES_AN_HOUR: u32 = 300;
/// Wrong pictures from devices that are not known, for a whole class. Past it each child has one try.
pub const STRANGERS_GUESSES: u32 = 50;
/// Children on one parent's phone.
pub const CHILDREN_ON_A_PHONE: usize = 12;
pub const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 8..=200;

/// A day, in a goal.
pub const GOAL_MINUTES: u64 = 60;
/// For which children who have left may be kept, and the warning that comes before they are erased.
pub const LEAVER_MONTHS: std::ops::RangeInclusive<u32> = 1..=120;
pub const LEAVER_WARNING: TimeDelta = TimeDelta::days(30);
