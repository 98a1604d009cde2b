<?xml version="1.0" encoding="UTF-8"?>
<!-- A 5 x 3 inch index card for each unit, under the player's own rules. -->
<form format="2" size="9">
  <card each="units" width="5in" height="3in" pad="14 15 12 15">
    <row gap="9" height="42">
      <text width="52" height="40" pad="0 3" fill="100" tint="colour" shade="0" font="bold" size="23" shrink="8"
            leading="1" align="center" valign="middle">{id}</text>
      <column>
        <text height="23" valign="middle" font="bold" size="17" shrink="5.5" leading="1.05">{name}</text>
        <text height="17" valign="middle" font="italic" size="9.5" shrink="5.5" leading="1.05">
          <span if="telling_nation">{telling_nation} · </span><span if="commander">{commander} · </span><span if="formation">{formation} · </span><span if="with">{with} · </span>{side}
        </text>
      </column>
      <column width="60">
        <row><column/><part name="symbol" width="36" height="23"/></row>
        <text above="4" height="13" valign="middle" align="right" shrink="6">{strength_in_words}</text>
      </column>
    </row>

    <row above="5" height="31" gap="2">
      <column width="42"/>
      <repeat each="figures">
        <column width="39" rules="0.5" pad="1.5 1">
          <text height="10" align="center" font="italic" size="8" shrink="4.5" leading="1.05">{heading}</text>
          <text height="17" align="center" valign="middle" font="bold" size="14" shrink="6" leading="1">{value}</text>
        </column>
      </repeat>
    </row>
    <text above="2" height="22" pad="0 0 0 44" valign="middle" size="9.5" shrink="5" leading="1.1">
      {remarks}
    </text>

    <row above="2" valign="middle">
      <text width="44" font="italic">Hits</text>
      <part name="own-boxes" height="31" size="9.5"/>
      <text if="destroyed" width="fit" font="bold" pad="0 0 0 5">DESTROYED</text>
    </row>

    <row above="4" valign="bottom">
      <text width="44" font="italic" pad="0 0 1 0">Fragility</text>
      <part name="ladder" height="26"/>
    </row>

    <row height="rest" gap="5" valign="bottom">
      <text width="39" font="italic">Today</text>
      <text width="30" height="14" rules="0 0 0.4 0" font="bold" size="11" align="center">{change}</text>
      <text width="fit" font="italic" pad="0 0 0 5">Sector</text>
      <text width="30" height="14" rules="0 0 0.4 0" font="bold" size="11" shrink="6" align="center">{sector}</text>
      <text width="fit" font="italic" pad="0 0 0 5">State</text>
      <text height="14" rules="0 0 0.4 0" font="bold" size="11" shrink="5" pad="0 3">{state}</text>
    </row>
  </card>

  <footer size="8" font="italic" shade="75">
    <row gap="14" valign="middle">
      <column>
        <text height="10" shrink="5">{title} · unit cards · page {page} of {pages} · print at 100%, and the ruler is true</text>
        <text size="7">Fragility factors after Lone Warrior 106.</text>
      </column>
      <part name="ruler" width="107mm" shade="100"/>
    </row>
  </footer>
</form>
