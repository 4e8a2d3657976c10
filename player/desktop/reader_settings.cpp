#include "player/desktop/reader_settings.h"

#include "player/desktop/player_dialog.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/model/vocabulary.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QRadioButton>
#include <QSettings>
#include <QSlider>

namespace wend {
namespace {

constexpr int smallestText = 80;
constexpr int largestText = 200;
constexpr int settingStep = 10;

QSettings settingsFile() {
    return QSettings(QSettings::defaultFormat(), QSettings::UserScope, "Wend", "wend-player");
}

/// The id of each button is its Shade.
QButtonGroup* addShades(PlayerDialog& dialog, controller::Shade chosen) {
    auto* group = new QButtonGroup(&dialog);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(dialog.word(Message::Colours)), 1);
    for (const Message name : {Message::OwnColours, Message::LightColours, Message::DarkColours}) {
        auto* button = new QRadioButton(plainMenuText(dialog.word(name)));
        button->setAccessibleDescription(dialog.word(Message::Colours));
        group->addButton(button, static_cast<int>(group->buttons().size()));
        row->addWidget(button);
    }
    group->button(static_cast<int>(chosen))->setChecked(true);
    dialog.body().addLayout(row);
    return group;
}

} // namespace

ReaderSettings ReaderSettings::stored() {
    const QSettings file = settingsFile();
    const ReaderSettings usual;
    return {
        std::clamp(file.value("textSize", usual.textSize).toInt(), smallestText, largestText),
        std::clamp(file.value("volume", usual.volume).toInt(), 0, 100), file.value("highContrast").toBool(),
        wordIn<controller::Shade>(controller::shadeNames, toStd(file.value("shade").toString())).value_or(usual.shade)};
}

void ReaderSettings::store() const {
    QSettings file = settingsFile();
    file.setValue("textSize", textSize);
    file.setValue("volume", volume);
    file.setValue("highContrast", highContrast);
    file.setValue("shade", toQt(nameIn(controller::shadeNames, shade)));
}

std::string chosenLanguage() {
    return toStd(settingsFile().value("language").toString());
}

void storeChosenLanguage(const std::string& tag) {
    settingsFile().setValue("language", toQt(tag));
}

void showSettings(const Session& session, QWidget* parent, const std::function<void()>& changed) {
    auto* dialog = new PlayerDialog(session, Message::Settings, parent);
    const ReaderSettings now = ReaderSettings::stored();
    auto* grid = new QGridLayout;
    dialog->body().addLayout(grid);
    const auto addSlider = [&](Message name, int least, int most, int value) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(dialog->word(name));
        slider->setRange(least, most);
        slider->setSingleStep(settingStep);
        slider->setValue(value);
        const int row = grid->count() / 2;
        QLabel* label = plainLabel(dialog->word(name));
        label->setWordWrap(false);
        grid->addWidget(label, row, 0);
        grid->addWidget(slider, row, 1);
        return slider;
    };
    QSlider* size = addSlider(Message::TextSize, smallestText, largestText, now.textSize);
    QSlider* volume = addSlider(Message::Volume, 0, 100, now.volume);
    // The text size waits for the end of a drag, since it moves its own slider.
    size->setTracking(false);
    auto* contrast = new QCheckBox(plainMenuText(dialog->word(Message::HighContrast)));
    contrast->setChecked(now.highContrast);
    dialog->body().addWidget(contrast);
    QButtonGroup* shades = addShades(*dialog, now.shade);
    const auto store = [=] {
        const auto shade = static_cast<controller::Shade>(shades->checkedId());
        ReaderSettings{size->value(), volume->value(), contrast->isChecked(), shade}.store();
        changed();
    };
    QObject::connect(size, &QSlider::valueChanged, dialog, store);
    QObject::connect(volume, &QSlider::valueChanged, dialog, store);
    QObject::connect(contrast, &QCheckBox::toggled, dialog, store);
    QObject::connect(shades, &QButtonGroup::idClicked, dialog, store);
    size->setFocus();
    dialog->open();
}

} // namespace wend
