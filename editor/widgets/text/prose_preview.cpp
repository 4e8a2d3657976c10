#include "editor/widgets/text/prose_preview.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "runtime/script/text.h"

namespace wend {
namespace {

QString inTone(const QString& html, Tone tone) {
    return "<span style='color:" + theme().ink(tone).name() + "'>" + html + "</span>";
}

QString printed(const Project& project, const std::string& source) {
    const model::Element* named = project.element(project.find(source));
    if (const auto* variable = dynamic_cast<const model::Variable*>(named)) {
        return toQt(variable->value.string() ? *variable->value.string() : compactJson(variable->value));
    }
    return toQt(named ? model::displayName(*named) : source);
}

QString htmlOf(const Project& project, const script::Pieces& pieces, const std::string& source) {
    using enum script::PieceKind;
    QString html;
    bool isEmphasised = false;
    bool isStrong = false;
    for (const script::Piece& piece : pieces) {
        QStringList branches;
        for (const script::Pieces& branch : piece.branches) {
            branches << htmlOf(project, branch, source);
        }
        switch (piece.kind) {
        case Words: html += toQt(piece.words).toHtmlEscaped().replace('\n', "<br>"); break;
        case ParagraphBreak: html += "<br><br>"; break;
        case Block: html += "<br>" + inTone(toQt(piece.span.in(source)).toHtmlEscaped(), Tone::Logic); break;
        case Pause: html += inTone(" ⏸ ", Tone::Logic); break;
        case Highlight:
        case Comment: break;
        case Emphasis: html += std::exchange(isEmphasised, !isEmphasised) ? "</i>" : "<i>"; break;
        case Strong: html += std::exchange(isStrong, !isStrong) ? "</b>" : "<b>"; break;
        case Print:
            html += inTone(printed(project, std::string(piece.expressions.front().span.in(source))).toHtmlEscaped(),
                           Tone::Logic);
            break;
        case Link: html += inTone("<u>" + branches.join("") + "</u>", Tone::Accent); break;
        default:
            html += inTone("‹", Tone::Logic) + branches.join(inTone(" / ", Tone::Logic)) + inTone("›", Tone::Logic);
        }
    }
    return html;
}

} // namespace

QString previewOf(const Project& project, const std::string& source) {
    try {
        return htmlOf(project, script::parseText(source), source);
    } catch (const script::SourceError& error) {
        return inTone(toQt(error.what()).toHtmlEscaped(), Tone::Error);
    }
}

} // namespace wend
