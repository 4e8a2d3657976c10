#include "tests/benchmarks/play/measures.h"

#include "runtime/wend.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <thread>

namespace wend::benchmark {
namespace {

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Session openProject(const std::string& path) {
    std::string bytes(std::filesystem::file_size(path), '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return Session(loadGame(std::move(bytes)));
}

/// Picks exits with the generator that inkjs.js uses, so that both take the same walk.
const std::string& nextExit(const Screen& screen, std::minstd_rand& random) {
    const auto exits =
        std::count_if(screen.moves.begin(), screen.moves.end(), [](const Offer& move) { return move.target.empty(); });
    return screen.moves[random() % exits].id;
}

/// A program that answers each line with a line.
class Child {
public:
    explicit Child(std::vector<const char*> command) {
        command.push_back(nullptr);
        if (pipe(input_.data()) != 0 || pipe(output_.data()) != 0) {
            throw InputError("No pipe could be made.");
        }
        id_ = fork();
        if (id_ == 0) {
            dup2(input_[0], STDIN_FILENO);
            dup2(output_[1], STDOUT_FILENO);
            close(input_[1]);
            execvp(command.front(), const_cast<char* const*>(command.data()));
            _exit(1);
        }
        close(input_[0]);
        close(output_[1]);
    }

    void send(std::string_view lines) const {
        if (write(input_[1], lines.data(), lines.size()) != std::ssize(lines)) {
            throw InputError("The game stopped reading.");
        }
    }

    void awaitAnswers(std::ptrdiff_t count) {
        while (count > 0) {
            const auto size = read(output_[0], buffer_.data(), buffer_.size());
            const std::string_view piece(buffer_.data(), std::max<std::ptrdiff_t>(size, 0));
            if (piece.empty() || piece.starts_with("{\"error\"")) {
                throw InputError("The game did not answer with a screen. " + std::string(piece));
            }
            for (auto end = piece.find('\n'); end != std::string_view::npos; end = piece.find('\n', end + 1)) {
                --count;
            }
        }
    }

    /// Ends the game, and gives the processor time that it took, in the kernel too.
    double finish() const {
        close(input_[1]);
        rusage usage{};
        wait4(id_, nullptr, 0, &usage);
        close(output_[0]);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }

private:
    pid_t id_ = 0;
    std::array<int, 2> input_{};
    std::array<int, 2> output_{};
    std::array<char, 1U << 16U> buffer_{};
};

} // namespace

void measureSession(const std::string& project, int turns) {
    const double start = processorSeconds();
    Session session = openProject(project);
    const double ready = processorSeconds();
    std::minstd_rand random;
    int north = 0;
    for (int turn = 0; turn < turns; ++turn) {
        const std::string move = nextExit(session.screen(), random);
        north += std::string_view(move) == "go north" ? 1 : 0;
        session.perform(move);
    }
    const double end = processorSeconds();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << std::fixed << "ready_ms " << (ready - start) * 1e3 << "\nturn_us " << (end - ready) * 1e6 / turns
              << "\npeak_mb " << static_cast<double>(usage.ru_maxrss) * 1024 / 1e6 << "\nwent_north " << north << '\n';
}

void measureProtocol(const std::string& wendProgram, const std::string& project, int turns) {
    Session session = openProject(project);
    std::minstd_rand random;
    std::string script;
    for (int turn = 0; turn < turns; ++turn) {
        const std::string move = nextExit(session.screen(), random);
        script += move + '\n';
        session.perform(move);
    }
    const auto timed = [&](const auto& converse) {
        Child game({wendProgram.c_str(), "play", project.c_str(), "--json"});
        game.awaitAnswers(1);
        converse(game);
        return game.finish();
    };
    const double idle = timed([](Child&) {});
    const double streamed = timed([&](Child& game) {
        const std::jthread sender([&] { game.send(script); });
        game.awaitAnswers(turns);
    });
    const auto takeTurns = [&](Child& child) {
        for (std::string_view rest = script; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
            child.send(rest.substr(0, rest.find('\n') + 1));
            child.awaitAnswers(1);
        }
    };
    const double stepwise = timed(takeTurns);
    // What the pipes alone cost.
    Child echo({"cat"});
    takeTurns(echo);
    std::cout << std::fixed << "idle_ms " << idle * 1e3 << "\nstreamed_ms " << streamed * 1e3 << "\nstepwise_ms "
              << stepwise * 1e3 << "\necho_ms " << echo.finish() * 1e3 << '\n';
}

} // namespace wend::benchmark
