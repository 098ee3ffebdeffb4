#include "arena/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <tuple>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/interrupt_handler.hpp"
#include "host/clock.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace ttt {
namespace {

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) {
    throw Failure(fmt::format("cannot make a pipe: {}", std::strerror(errno)));
  }
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The child leads a process group of its own, so that one signal also reaches its children.
pid_t spawn(BotCommand command, const Descriptor& input, const Descriptor& output) {
  posix_spawn_file_actions_t actions{};
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, input.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output.number(), STDOUT_FILENO);

  sigset_t ignored_by_us{};
  sigemptyset(&ignored_by_us);
  sigaddset(&ignored_by_us, SIGPIPE);
  posix_spawnattr_t attributes{};
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  // Use the absolute path, because Gomocup programs find their data files from argv[0].
  std::string program = std::filesystem::absolute(command.program);
  std::vector<char*> arguments{program.data()};
  for (std::string& argument : command.arguments) arguments.push_back(argument.data());
  arguments.push_back(nullptr);

  pid_t id = 0;
  const int error =
      ::posix_spawn(&id, program.c_str(), &actions, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Failure(fmt::format("cannot run {}: {}", program, std::strerror(error)));
  return id;
}

}  // namespace

ChildProcess::ChildProcess(const BotCommand& command)
    : lines_([this](std::span<char> buffer) { return receive_bytes(buffer); }) {
  // Otherwise writing to a program that has crashed would end us too.
  std::signal(SIGPIPE, SIG_IGN);
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  id_ = spawn(command, input.read_end, output.write_end);
  to_child_ = std::move(input.write_end);
  from_child_ = std::move(output.read_end);
  ::fcntl(to_child_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  ::kill(-id_, SIGKILL);
  // In case it has left its group.
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

void ChildProcess::send(std::string_view text) const {
  std::ignore = ::write(to_child_.number(), text.data(), text.size());
}

Result<std::string, ChildProcess::ReceiveError> ChildProcess::receive_line(Millis deadline) {
  deadline_ = deadline;
  std::optional<TextLine> line = lines_.next();
  if (has_timed_out_) return ReceiveError::TimedOut;
  if (!line) return ReceiveError::Exited;
  return std::move(line->text);
}

std::size_t ChildProcess::receive_bytes(std::span<char> buffer) {
  for (;;) {
    throw_if_interrupted();
    const Millis left = deadline_ - steady_time();
    has_timed_out_ = left < Millis(0);
    if (has_timed_out_) return 0;
    // Poll in short steps, because a signal that arrives just before `poll` does not wake it.
    const Millis wait = std::min(left + Millis(1), Millis(200));
    pollfd output{from_child_.number(), POLLIN, 0};
    if (::poll(&output, 1, static_cast<int>(wait.count())) > 0) return read_some(output.fd, buffer);
  }
}

}  // namespace ttt
