#include "runtime/model/vocabulary.h"
#include "tests/editor/analysis/houses/campaign.h"
#include "tests/editor/analysis/houses/house.h"

#include <algorithm>
#include <iostream>
#include <vector>

int main(int argc, char** argv) try {
    using wend::test::House;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 4 && words[0] == "campaign") {
        using wend::test::Campaign;
        const auto flaw = wend::wordIn<Campaign::Flaw>(Campaign::flawNames, words[2]).value();
        const auto seed = static_cast<std::uint32_t>(std::stoul(words[3]));
        std::cout << wend::test::campaignProject({std::max(2, std::stoi(words[1])), flaw, seed}) << '\n';
        return 0;
    }
    const auto has = [&](const char* word) { return std::find(words.begin(), words.end(), word) != words.end(); };
    House house;
    house.rooms = words.size() < 2 ? 0 : std::stoi(words[0]);
    house.doors = words.size() < 2 ? 0 : std::stoi(words[1]);
    if (house.doors < 1 || house.rooms <= house.doors) {
        std::cerr << "Usage: make_house ROOMS DOORS [levers|spent] [chute|sealed] [clock]\n"
                     "       make_house campaign PROVINCES FLAW SEED\n";
        return 2;
    }
    house.locks = has("levers") ? House::Locks::Levers : has("spent") ? House::Locks::SpentKeys : House::Locks::Keys;
    house.flaw = has("chute") ? House::Flaw::Chute : has("sealed") ? House::Flaw::Sealed : House::Flaw::None;
    house.hasClock = has("clock");
    std::cout << wend::test::houseProject(house) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
