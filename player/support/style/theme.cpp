#include "player/support/style/theme.h"

#include "player/support/platform/folders.h"
#include "player/support/platform/platform.h"
#include "player/support/style/font_size.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace wend {
namespace {

const Theme lightTheme{false, 0xf3f2ee, 0xfaf9f6, 0xffffff, 0xdcd9d0, 0x22252b, 0x6f6c64, 0x2c6e5c, 0xffffff, 0xdbeae4};
const Theme darkTheme{true, 0x232528, 0x1b1d1f, 0x2d3034, 0x42464b, 0xe8e6e1, 0xa3a29c, 0x62bfa3, 0x10211c, 0x2c453e};
Theme currentTheme = lightTheme;

/// Fusion, with flat check boxes and branch arrows in the theme's colours.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            drawCheck(*option, *painter);
        } else if (element == PE_IndicatorRadioButton) {
            drawRadio(*option, *painter);
        } else if (element != PE_FrameFocusRect || !widget || !widget->inherits("QAbstractItemView") ||
                   widget->inherits("QTableView")) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool isOfTick = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight ||
                              metric == PM_ExclusiveIndicatorWidth || metric == PM_ExclusiveIndicatorHeight;
        const int pixels = QProxyStyle::pixelMetric(metric, option, widget);
        return isOfTick ? withFont(pixels) : pixels;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                           hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_UnderlineShortcut;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

private:
    static void drawRadio(const QStyleOption& option, QPainter& painter) {
        const bool isOn = option.state.testFlag(State_On);
        const double rim = isOn ? 4 : 1;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isOn ? theme().accent : mix(theme().line, theme().muted, 0.5), rim));
        painter.setBrush(theme().card);
        painter.drawEllipse(QRectF(option.rect).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2));
        painter.restore();
    }

    static void drawCheck(const QStyleOption& option, QPainter& painter) {
        const bool isOn = option.state.testFlag(State_On);
        const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isOn ? theme().accent : mix(theme().line, theme().muted, 0.5));
        painter.setBrush(isOn ? theme().accent : theme().card);
        painter.drawRoundedRect(box, 3, 3);
        if (isOn) {
            const auto at = [&](double x, double y) {
                return box.topLeft() + QPointF(box.width() * x, box.height() * y);
            };
            painter.setPen(QPen(theme().onAccent, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.71), at(0.77, 0.3)}));
        }
        painter.restore();
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.panel, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mix(colours.panel, colours.muted, 0.65));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.paper);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::Button, colours.card);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, mix(colours.card, colours.muted, 0.8));
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = R"(
        QLineEdit, QPlainTextEdit { background: @card; border: 1px solid @line; border-radius: 6px; padding: 5px 7px;
            selection-background-color: @marked; selection-color: @text; }
        QPlainTextEdit { padding: 2px 3px; }
        QLineEdit:focus, QPlainTextEdit:focus, QPushButton:focus { border-color: @accent; }
        QLineEdit[compact="true"], QAbstractItemView QLineEdit { padding: 1px 4px; border-radius: 4px; }
        QPushButton { background: @card; border: 1px solid @line; border-radius: 6px; padding: 5px 14px; outline: 0; }
        QPushButton:hover { background: @selection; }
        QPushButton[primary="true"]:enabled { background: @accent; border-color: @accent; color: @onAccent; }
        QPushButton[primary="true"]:focus { border-color: @text; }
        QPushButton[quiet="true"] { color: @muted; }
        QMenuBar { background: transparent; }
        QMenuBar::item { color: @muted; padding: 5px 7px; border-radius: 5px; background: transparent; }
        QMenuBar::item:selected { background: @selection; color: @text; }
        QMenu { background: @card; border: 1px solid @line; padding: 4px; }
        QMenu::item { padding: 5px 22px 5px 12px; border-radius: 4px; }
        QMenu::item:selected { background: @selection; }
        QMenu::item:disabled { color: @faint; }
        QMenu::separator { height: 1px; background: @line; margin: 4px 6px; }
        QTabWidget::pane { border: 0; border-top: 1px solid @line; top: -1px; }
        QTabWidget::tab-bar { left: 8px; }
        QTabBar::tab { color: @muted; padding: 9px 2px 7px; margin: 0 9px; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QHeaderView { background: @panel; }
        QHeaderView::section { background: @panel; color: @muted; border: 0; border-bottom: 1px solid @line; padding: 7px 10px; }
        QTableView[ruled="true"]::item { border: 0; border-bottom: 1px solid @panel; padding: 0 7px; }
        QTableView[ruled="true"]::item:selected { background: @selection; color: @text; }
        QMainWindow::separator { background: @line; width: 1px; height: 1px; }
        QScrollBar { background: transparent; border: 0; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:hover { background: @muted; }
        QScrollBar::handle:disabled { background: transparent; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
        QProgressBar { background: @line; border: 0; border-radius: 3px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
        QSlider { min-height: 22px; }
        QSlider::groove:horizontal { background: @line; height: 4px; border-radius: 2px; }
        QSlider::handle:horizontal { background: @accent; border: 2px solid @accent; width: 12px; margin: -6px 0;
            border-radius: 8px; }
        QSlider::handle:horizontal:focus { border-color: @text; }
        QToolTip { background: @card; color: @text; border: 1px solid @line; padding: 4px; }
        QLabel[tone="muted"] { color: @muted; }
        QLabel[tone="error"] { color: @error; }
        QLabel[tone="warning"] { color: @warning; }
        QFrame[card="true"] { background: @card; border: 1px solid @line; border-radius: 7px; }
    )";
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@card", colours.card},
        {"@line", colours.line},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@text", colours.text},
        {"@selection", colours.selection},
        {"@muted", colours.muted},
        {"@panel", colours.panel},
        {"@error", colours.ink(Tone::Error)},
        {"@warning", colours.ink(Tone::Warning)},
        {"@faint", mix(colours.card, colours.muted, 0.6)},
        {"@marked", mix(colours.card, colours.accent, 0.3)}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

/// Wend brings its typefaces to a system that has no package of them.
void addSuppliedFonts() {
    for (const QFileInfo& file : QDir(platform::sharedPath("fonts")).entryInfoList({"*.otf", "*.ttf"})) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace

QColor Theme::ink(Tone tone) const {
    switch (tone) {
    case Tone::Plain: return text;
    case Tone::Muted: return muted;
    case Tone::Accent: return accent;
    case Tone::Location: return isDark ? 0x93b4ee : 0x35599f;
    case Tone::Entity: return isDark ? 0xe3b767 : 0x86590c;
    case Tone::Agent: return isDark ? 0xea9c7f : 0xab4f2d;
    case Tone::Logic: return isDark ? 0xc5a3ee : 0x7040a4;
    case Tone::Warning: return isDark ? 0xf0a857 : 0xa85a08;
    case Tone::Error: return isDark ? 0xf28b82 : 0xb3382c;
    }
    return text;
}

QColor Theme::wash(Tone tone) const {
    const QColor tint = tone == Tone::Entity && !isDark ? QColor(0xe0a020) : ink(tone);
    return mix(card, tint, tone == Tone::Plain || tone == Tone::Muted ? 0.08 : 0.15);
}

const Theme& theme() {
    return currentTheme;
}

bool systemPrefersDark() {
    static const bool dark =
        platform::prefersDark().value_or(QApplication::palette().color(QPalette::Window).lightness() < 128);
    return dark;
}

void applyTheme(bool dark) {
    applyTheme(dark ? darkTheme : lightTheme);
}

void applyTheme(const Theme& colours) {
    static const bool isStyled = [] {
        systemPrefersDark();
        QApplication::setStyle(new FlatStyle);
        addSuppliedFonts();
        QFont font = QApplication::font();
        if (QFontDatabase::hasFamily("Inter")) {
            font.setFamily("Inter");
        }
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
        return true;
    }();
    Q_UNUSED(isStyled)
    currentTheme = colours;
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    // A new style brings back the fonts that some systems have for menus and message boxes. This drops them again.
    if (QApplication::font("QMenuBar") != QApplication::font()) {
        QApplication::setFont(QApplication::font());
    }
}

void ThemedWidget::setTheme(const Theme& colours) {
    theme_ = colours;
    setPalette(paletteOf(colours));
    // Under a style sheet, a palette does not pass down to the widgets inside.
    setStyleSheet("QWidget { color: " + colours.text.name() + "; }" + styleSheetOf(colours));
}

const Theme& themeOf(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget()) {
        if (const auto* themed = dynamic_cast<const ThemedWidget*>(widget); themed && themed->ownTheme()) {
            return *themed->ownTheme();
        }
    }
    return theme();
}

QColor mix(const QColor& base, const QColor& tint, double share) {
    const auto blend = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {blend(base.red(), tint.red()), blend(base.green(), tint.green()), blend(base.blue(), tint.blue())};
}

QFont uiFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont storyFont(double scale, const Theme& look) {
    QFont font = uiFont(scale);
    font.setFamilies(look.storyFamilies.isEmpty() ? QStringList{"Noto Serif", "Georgia", "DejaVu Serif", "serif"}
                                                  : look.storyFamilies);
    font.setStyleHint(QFont::Serif);
    return font;
}

QFont captionFont() {
    QFont font = uiFont(0.8, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 107);
    return font;
}

} // namespace wend
