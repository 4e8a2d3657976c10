#include "editor/panels/inspector/combat_rules.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/program/combat_presets.h"
#include "runtime/script/expression.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace wend {

namespace {

constexpr qsizetype mostFightersNamed = 4;

/// In the order of the presets: the damage, fleeing and the opposed roll.
constexpr std::array<std::array<const char*, 3>, combatPresets.size()> presetWords{{
    {QT_TRANSLATE_NOOP("wend::CombatRules",
                       "The attacker’s attack and 1d6, less the target’s defence, and at least 1. Defending halves the "
                       "next blow taken, and the player’s next blow ignores defence."),
     QT_TRANSLATE_NOOP("wend::CombatRules", "1d6 is 3 or more."), ""},
    {QT_TRANSLATE_NOOP("wend::CombatRules", "The attacker’s attack, less the target’s defence, and at least 1."),
     QT_TRANSLATE_NOOP("wend::CombatRules", "Always."), ""},
    {QT_TRANSLATE_NOOP("wend::CombatRules", "Always 2."), QT_TRANSLATE_NOOP("wend::CombatRules", "Always."),
     QT_TRANSLATE_NOOP("wend::CombatRules", "Each side rolls 2d6 and adds its skill. Only the higher strikes.")},
}};

void addStatsIn(const script::Expression& expression, std::vector<std::string>& stats) {
    const bool isOfFighter =
        expression.kind == script::Expression::Kind::Member &&
        (expression.operands.front().text == "attacker" || expression.operands.front().text == "defender");
    if (isOfFighter && std::ranges::count(stats, expression.text) == 0) {
        stats.push_back(expression.text);
    }
    for (const script::Expression& operand : expression.operands) {
        addStatsIn(operand, stats);
    }
}

void addStatsIn(std::string_view formula, std::vector<std::string>& stats) {
    try {
        addStatsIn(script::parseExpression(formula), stats);
    } catch (const script::SourceError&) {
        // Its own field shows the mistake.
        return;
    }
}

/// Those that can be fought, that fight beside the player, or that an encounter lists.
std::set<RecordKey> fightersIn(const Project& project) {
    std::set<RecordKey> fighters;
    for (const RecordKey key : project.keys(model::Collection::Entities)) {
        const auto& entity = *project.get<model::Entity>(key);
        const auto is = [&](std::string_view flag) {
            return project.lineage(entity).value(*entity.table().find(flag)).value == Json(true);
        };
        if (entity.foes.empty() && (is("fights") || is("companion"))) {
            fighters.insert(key);
        }
        for (const model::Foe& line : entity.foes) {
            fighters.insert(project.find(line.foe));
        }
    }
    fighters.erase(noRecord);
    return fighters;
}

/// A renamed variable still answers to its old id here.
RecordKey variableFor(const Project& project, const std::string& stat) {
    if (stat == "health") {
        return project.find(project.header().protagonist.health, model::Collection::Variables);
    }
    for (const RecordKey key : project.keys(model::Collection::Variables)) {
        if (project.element(key)->id == stat || std::ranges::count(project.element(key)->was, stat) > 0) {
            return key;
        }
    }
    return noRecord;
}

void givePlayer(Edit& edit, const std::string& stat) {
    RecordKey key = edit.project().find(stat, model::Collection::Variables);
    if (key == noRecord) {
        QString name = toQt(stat).replace('_', ' ');
        name[0] = name[0].toUpper();
        key = addRecord(edit, model::Collection::Variables, name);
        edit.set(key, "value", stat == "health" ? 20 : 1);
        edit.set(key, "show", true);
    }
    if (stat == "health") {
        edit.set(Address(headerKey).child("protagonist", 0), "health", edit.project().element(key)->id);
    }
}

} // namespace

CombatRules::CombatRules(Workspace& workspace) : workspace_(workspace), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 4, 0, 10);
    refresh();
    connect(&workspace.document, &Document::changed, this, &CombatRules::refresh);
}

void CombatRules::refresh() {
    clearLayout(*column_);
    const model::Combat& combat = workspace_.project().header().combat;
    const std::size_t preset = wordIn<std::size_t>(combatPresetNames, combat.preset).value_or(0);
    const std::array own{&combat.damage, &combat.flee, &combat.contest};
    const std::array usual{combatPresets[preset].damage, combatPresets[preset].flee, combatPresets[preset].contest};
    std::vector<std::string> stats{"health"};
    column_->addWidget(captionLabel(tr("The rules in force")));
    for (std::size_t i = 0; i < own.size(); ++i) {
        const bool isOwn = !own[i]->text.empty();
        if (isOwn || !usual[i].empty()) {
            const QString label = fieldWords(model::fieldOf(combat, own[i]).label);
            column_->addWidget(plainLabel(label + ": " + (isOwn ? toQt(own[i]->text) : tr(presetWords[preset][i]))));
            addStatsIn(isOwn ? std::string_view(own[i]->text) : usual[i], stats);
        }
    }
    column_->addSpacing(6);
    column_->addWidget(captionLabel(tr("The stats that they read")));
    for (const std::string& stat : stats) {
        addStat(stat);
    }
}

void CombatRules::addStat(const std::string& name) {
    const Project& project = workspace_.project();
    const RecordKey variable = variableFor(project, name);
    QString words = tr("%1: the player has none.").arg(toQt(name));
    if (variable != noRecord) {
        words = tr("%1: the player’s is the variable %2.").arg(toQt(name), titleOf(project, variable));
    }
    QStringList lacking;
    for (const RecordKey fighter : fightersIn(project)) {
        if (std::ranges::count(project.valueNames(fighter), name) == 0) {
            lacking << titleOf(project, fighter);
        }
    }
    if (lacking.size() > mostFightersNamed) {
        lacking = lacking.first(mostFightersNamed) << tr("%L1 more").arg(lacking.size() - mostFightersNamed);
    }
    if (!lacking.isEmpty()) {
        words += ' ' + tr("No %1 is set under Values for %2, so it counts as 0.").arg(toQt(name), lacking.join(", "));
    }
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(words), 1);
    if (variable == noRecord) {
        row->addWidget(linkButton(tr("Give the player %1").arg(toQt(name)), [&workspace = workspace_, name] {
            workspace.document.edit(tr("Add variable"), [&](Edit& edit) { givePlayer(edit, name); });
        }));
    }
    column_->addLayout(row);
}

} // namespace wend
