<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault>
      <w:rPr><w:rFonts w:ascii="Georgia" w:hAnsi="Georgia"/><w:sz w:val="22"/><w:lang w:val="LANGUAGE"/></w:rPr>
    </w:rPrDefault>
    <w:pPrDefault><w:pPr><w:spacing w:after="140" w:line="300" w:lineRule="auto"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>
  <w:style w:type="paragraph" w:styleId="Title">
    <w:name w:val="Title"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="720" w:after="240"/><w:jc w:val="center"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="52"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Subtitle">
    <w:name w:val="Subtitle"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="0" w:after="240"/><w:jc w:val="center"/></w:pPr>
    <w:rPr><w:sz w:val="28"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading1">
    <w:name w:val="heading 1"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="480" w:after="120"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="32"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading2">
    <w:name w:val="heading 2"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="360" w:after="120"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="27"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading3">
    <w:name w:val="heading 3"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="300" w:after="120"/><w:outlineLvl w:val="2"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="23"/></w:rPr>
  </w:style>
  <!-- No style that holds markup is bold or italic, so that all emphasis in it is the author’s or the proofreader’s. -->
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendText">
    <w:name w:val="Wend Text"/><w:basedOn w:val="Normal"/>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendChoice">
    <w:name w:val="Wend Choice"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:spacing w:before="0" w:after="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendDetail">
    <w:name w:val="Wend Detail"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:ind w:left="567"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendSpeaker">
    <w:name w:val="Wend Speaker"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="160" w:after="0"/></w:pPr>
    <w:rPr><w:smallCaps/><w:spacing w:val="20"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendCaption">
    <w:name w:val="Wend Caption"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="80" w:after="0"/><w:ind w:left="567"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:noProof/><w:color w:val="6B6F76"/><w:sz w:val="16"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendNote">
    <w:name w:val="Wend Note"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="240" w:after="480"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:color w:val="6B6F76"/><w:sz w:val="17"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendHeading">
    <w:name w:val="Wend Heading"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="240" w:after="120"/><w:jc w:val="center"/></w:pPr>
    <w:rPr><w:sz w:val="28"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendSubheading">
    <w:name w:val="Wend Subheading"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="200" w:after="100"/><w:jc w:val="center"/></w:pPr>
    <w:rPr><w:sz w:val="24"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendBreak">
    <w:name w:val="Wend Break"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:jc w:val="center"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendBullet">
    <w:name w:val="Wend Bullet"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:numPr><w:numId w:val="2"/></w:numPr><w:spacing w:before="0" w:after="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendNumbered">
    <w:name w:val="Wend Numbered"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:numPr><w:numId w:val="3"/></w:numPr><w:spacing w:before="0" w:after="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendQuote">
    <w:name w:val="Wend Quote"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:ind w:left="567" w:right="567"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendVerse">
    <w:name w:val="Wend Verse"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:ind w:left="1134"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WendPicture">
    <w:name w:val="Wend Picture"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:jc w:val="center"/></w:pPr>
    <w:rPr><w:sz w:val="20"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="WendLogic">
    <w:name w:val="Wend Logic"/>
    <w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:noProof/><w:color w:val="6B4BA8"/><w:sz w:val="16"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="WendAside">
    <w:name w:val="Wend Aside"/>
    <w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:noProof/><w:color w:val="6B6F76"/><w:sz w:val="16"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="WendLink">
    <w:name w:val="Wend Link"/>
    <w:rPr><w:color w:val="2F5597"/><w:u w:val="single"/></w:rPr>
  </w:style>
</w:styles>
