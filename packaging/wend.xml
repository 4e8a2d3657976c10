<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wend+json">
    <comment>Wend project</comment>
    <sub-class-of type="application/json"/>
    <icon name="wend"/>
    <glob pattern="*.wend.json" weight="60"/>
  </mime-type>
</mime-info>
