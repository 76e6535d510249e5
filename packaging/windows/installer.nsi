; For one user, without admin rights. scripts/building/windows.py defines VERSION, PUBLISHER, TARGET, SOURCE, ICON
; and OUTPUT, and SIGN if it has a certificate.
; Saved games are in $LOCALAPPDATA\Fireworks, which nothing here touches.

Target ${TARGET}
!include MUI2.nsh

Name Fireworks
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Fireworks"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Fireworks ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Fireworks
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Fireworks installer"
VIAddVersionKey LegalCopyright ""

!ifdef SIGN
  !uninstfinalize '${SIGN} "%1"' = 0
  !finalize '${SIGN} "%1"' = 0
!endif

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fireworks"
!define SCHEME_KEY "Software\Classes\fireworks"
; Windows keeps this folder on every user's PATH, so a command can be added without editing that.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\fireworks.cmd"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Fireworks.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Fireworks will be removed. Your saved games will be kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can't be deleted, which stops this before anything else is half removed.
!macro RemoveProgram
  retry:
    ClearErrors
    Delete "$INSTDIR\fireworks.com"
    IfErrors running
    Delete "$INSTDIR\Fireworks.exe"
    IfErrors running closed
  running:
    MessageBox MB_RETRYCANCEL "Fireworks is running. Close it first: your game is saved." /SD IDCANCEL IDRETRY retry
    Abort
  closed:
    Delete "$INSTDIR\Fireworks.pkg"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Fireworks.lnk" "$INSTDIR\Fireworks.exe"

  ; A batch file can't spell every user's name, so it finds the usual folder through the environment.
  StrCpy $1 "$INSTDIR"
  StrCmp $1 "$LOCALAPPDATA\Programs\Fireworks" 0 +2
  StrCpy $1 "%LOCALAPPDATA%\Programs\Fireworks"
  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  FileOpen $0 "${COMMAND}" w
  FileWrite $0 '@"$1\fireworks.com" %*$\r$\n'
  FileClose $0

  WriteRegStr HKCU "${SCHEME_KEY}" "" "URL:Fireworks invite"
  WriteRegStr HKCU "${SCHEME_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME_KEY}\shell\open\command" "" '"$INSTDIR\Fireworks.exe" "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Fireworks
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Fireworks.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Fireworks.lnk"
  Delete "${COMMAND}"
  DeleteRegKey HKCU "${SCHEME_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
