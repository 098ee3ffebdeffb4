#pragma once

// Ties a write-ahead log, the `-wal` file, to its database file. SQLite applies whatever log it
// finds, so a backup that is copied over a crashed server's file would be mixed with the old pages.
//
// The tie is a stamp in the schema cookie, a number in the file's header whose value means nothing
// to SQLite as long as it changes with the schema. Each log starts by writing a new stamp:
//
//     the file's stamp    | a | b |
//     its log's stamp     | b | c |     16 bits each, and c is random
//
// A checkpoint copies the log's stamp to the file, so an older copy of the file no longer matches.
// Release 1 and the `sqlite3` shell can use a stamped file, and their logs are accepted.

#include <filesystem>

#include <SQLiteCpp/Database.h>

namespace ttt {

std::filesystem::path log_of(const std::filesystem::path& file);
/// Whether there is a log, and it is not empty.
bool has_log(const std::filesystem::path& file);

/// False if the file was replaced after its log was begun. Call it in a transaction, on a database
/// that has a log.
bool log_belongs_to_file(SQLite::Database& database);

/// Call it first in every write transaction. It writes only after a checkpoint.
void stamp_log(SQLite::Database& database);

/// Whether closing the last connection merges the log into the file, and deletes it.
void merge_log_on_close(SQLite::Database& database, bool merge);

/// Merges the log into the file and gives its disk space back, as far as that can be done.
void empty_log(SQLite::Database& database);

/// Grows the file, which `descriptor` has open, to hold the current transaction's pages. Otherwise
/// the log could fill the disk, and leave no room for the checkpoint that would empty it. Throws
/// SQLITE_FULL if there is no room. It does nothing where the system cannot reserve space.
void reserve_room_for_checkpoint(SQLite::Database& database, int descriptor);

}  // namespace ttt
