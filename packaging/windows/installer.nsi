; Compiled by packaging/windows/package, which defines VERSION, TREE, REMOVALS, KILOBYTES and OUTPUT.
; It installs for one user, so it needs no administrator.
; 64 bits, as Wend is, so it does not start on a system that could not run Wend.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that the player's kit has the same DLLs as the editor.
SetCompressorDictSize 64

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wend"
!define COMMAND "${CLASSES}\SystemFileAssociations\.json\shell\Wend"
!define EDITOR "$INSTDIR\bin\wend-editor.exe"

Name Wend
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wend"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Wend ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Wend
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Wend setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Wend contributors, under the MIT licence"

!define MUI_ICON wend.ico
!define MUI_UNICON wend.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Wend will be removed from this folder. Your games, their backups and your settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing, nor replaced or removed.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Wend is running. Save your work and close it, then click Retry." \
            /SD IDCANCEL IDRETRY +2
        Abort "Nothing was changed."
    ${Loop}
!macroend

!macro WaitUntilAllAreClosed
    !insertmacro WaitUntilClosed wend-editor.exe
    !insertmacro WaitUntilClosed wend-player.exe
    !insertmacro WaitUntilClosed wend.exe
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilAllAreClosed
    ; An earlier version knows its own files. A DLL that it left behind could be loaded by this one.
    ${If} ${FileExists} "$INSTDIR\uninstall-wend.exe"
        ExecWait '"$INSTDIR\uninstall-wend.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall-wend.exe"

    ; The folder that the editor starts in, which is then no place to leave a game by mistake.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Wend.lnk" "${EDITOR}"

    ; Windows goes by the last suffix alone, and other JSON files must keep their program. So Wend joins "Open with",
    ; and adds a command that is shown, and is the default, only for a name that ends in .wend.json.
    WriteRegStr HKCU "${CLASSES}\Wend.Project" "" "Wend project"
    WriteRegStr HKCU "${CLASSES}\Wend.Project\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\Wend.Project\shell\open\command" "" '"${EDITOR}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" Wend.Project ""
    WriteRegStr HKCU "${COMMAND}" "" "Open in Wend"
    WriteRegStr HKCU "${COMMAND}" Icon "${EDITOR},0"
    WriteRegStr HKCU "${COMMAND}" AppliesTo 'System.FileName:"*.wend.json"'
    WriteRegStr HKCU "${COMMAND}" DefaultAppliesTo 'System.FileName:"*.wend.json"'
    WriteRegStr HKCU "${COMMAND}\command" "" '"${EDITOR}" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName Wend
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${EDITOR},0"
    WriteRegStr HKCU "${LISTING}" Publisher "The Wend contributors"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-wend.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-wend.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAllAreClosed
    ; Each file by its name, and each folder only if that leaves it empty: an author may have saved a game here.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-wend.exe"
    RMDir "$INSTDIR"

    ; If Wend has since been installed in another folder, these are that copy's.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Wend.lnk"
        DeleteRegKey HKCU "${CLASSES}\Wend.Project"
        DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" Wend.Project
        DeleteRegKey HKCU "${COMMAND}"
        DeleteRegKey HKCU "${LISTING}"
        !insertmacro TellExplorer
    ${EndIf}
SectionEnd
