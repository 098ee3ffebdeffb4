// Stands in for libpq in the tarball's program, and loads the system's at the first call. libpq
// cannot be linked statically, and would bring twenty libraries that only PostgreSQL's users need.

#include <dlfcn.h>
#include <libpq-fe.h>

#include "host/failure.hpp"

namespace {

void* find_in_libpq(const char* name) {
  static void* const library = ::dlopen("libpq.so.5", RTLD_NOW);
  void* const function = library != nullptr ? ::dlsym(library, name) : nullptr;
  if (function != nullptr) return function;
  throw ttt::Failure(
      "PostgreSQL's client library, libpq.so.5, cannot be loaded: install the package libpq5 or "
      "libpq");
}

template <auto* StandIn>
auto* loaded(const char* name) {
  static auto* const function = reinterpret_cast<decltype(StandIn)>(find_in_libpq(name));
  return function;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libpq's.
#define LOADED(name) loaded<name>(#name)

int PQbackendPID(const PGconn* conn) { return LOADED(PQbackendPID)(conn); }
void PQclear(PGresult* res) { LOADED(PQclear)(res); }
PostgresPollingStatusType PQconnectPoll(PGconn* conn) { return LOADED(PQconnectPoll)(conn); }
PGconn* PQconnectStartParams(const char* const* keywords, const char* const* values,
                             int expand_dbname) {
  return LOADED(PQconnectStartParams)(keywords, values, expand_dbname);
}
void PQconninfoFree(PQconninfoOption* connOptions) { LOADED(PQconninfoFree)(connOptions); }
PQconninfoOption* PQconninfoParse(const char* conninfo, char** errmsg) {
  return LOADED(PQconninfoParse)(conninfo, errmsg);
}
int PQconsumeInput(PGconn* conn) { return LOADED(PQconsumeInput)(conn); }
char* PQerrorMessage(const PGconn* conn) { return LOADED(PQerrorMessage)(conn); }
void PQfinish(PGconn* conn) { LOADED(PQfinish)(conn); }
int PQflush(PGconn* conn) { return LOADED(PQflush)(conn); }
void PQfreemem(void* ptr) { LOADED(PQfreemem)(ptr); }
PGresult* PQgetResult(PGconn* conn) { return LOADED(PQgetResult)(conn); }
int PQgetlength(const PGresult* res, int tup_num, int field_num) {
  return LOADED(PQgetlength)(res, tup_num, field_num);
}
char* PQgetvalue(const PGresult* res, int tup_num, int field_num) {
  return LOADED(PQgetvalue)(res, tup_num, field_num);
}
char* PQhost(const PGconn* conn) { return LOADED(PQhost)(conn); }
int PQisBusy(PGconn* conn) { return LOADED(PQisBusy)(conn); }
PGnotify* PQnotifies(PGconn* conn) { return LOADED(PQnotifies)(conn); }
int PQntuples(const PGresult* res) { return LOADED(PQntuples)(res); }
char* PQport(const PGconn* conn) { return LOADED(PQport)(conn); }
char* PQresultErrorField(const PGresult* res, int fieldcode) {
  return LOADED(PQresultErrorField)(res, fieldcode);
}
char* PQresultErrorMessage(const PGresult* res) { return LOADED(PQresultErrorMessage)(res); }
ExecStatusType PQresultStatus(const PGresult* res) { return LOADED(PQresultStatus)(res); }
int PQsendPrepare(PGconn* conn, const char* stmtName, const char* query, int nParams,
                  const Oid* paramTypes) {
  return LOADED(PQsendPrepare)(conn, stmtName, query, nParams, paramTypes);
}
int PQsendQuery(PGconn* conn, const char* query) { return LOADED(PQsendQuery)(conn, query); }
int PQsendQueryPrepared(PGconn* conn, const char* stmtName, int nParams,
                        const char* const* paramValues, const int* paramLengths,
                        const int* paramFormats, int resultFormat) {
  return LOADED(PQsendQueryPrepared)(conn, stmtName, nParams, paramValues, paramLengths,
                                     paramFormats, resultFormat);
}
PQnoticeProcessor PQsetNoticeProcessor(PGconn* conn, PQnoticeProcessor proc, void* arg) {
  return LOADED(PQsetNoticeProcessor)(conn, proc, arg);
}
int PQsetnonblocking(PGconn* conn, int arg) { return LOADED(PQsetnonblocking)(conn, arg); }
int PQsocket(const PGconn* conn) { return LOADED(PQsocket)(conn); }
ConnStatusType PQstatus(const PGconn* conn) { return LOADED(PQstatus)(conn); }
// NOLINTEND(readability-identifier-naming)
