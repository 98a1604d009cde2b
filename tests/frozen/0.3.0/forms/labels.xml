<?xml version="1.0" encoding="UTF-8"?>
<!-- A small label for the back or underside of a unit's command stand. -->
<form format="1" size="7">
  <card each="units" width="40mm" height="12mm" pad="3">
    <row gap="3">
      <column width="27" align="center">
        <text height="18" pad="0 1.5" fill="100" shade="0" font="bold" size="12" shrink="3.5" leading="1" valign="middle">{id}</text>
        <text height="10" valign="middle" font="italic" shrink="4">{strength_in_words}</text>
      </column>
      <text height="28" valign="middle" font="bold" size="9" shrink="3.5" leading="1">{name}</text>
    </row>
  </card>

  <footer size="8" font="italic" shade="75">
    <row gap="14" valign="middle">
      <column>
        <text height="20" shrink="5">{title} · base labels · page {page} of {pages} · print at 100%, and the ruler is true</text>
      </column>
      <part name="ruler" width="107mm" shade="100"/>
    </row>
  </footer>
</form>
