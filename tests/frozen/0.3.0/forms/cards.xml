<?xml version="1.0" encoding="UTF-8"?>
<!-- A 5 x 3 inch index card for each unit. To change it, copy it and print with the form option. -->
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

    <row above="5">
      <column width="44" font="italic">
        <text above="3" height="12">Morale</text>
        <text above="5" height="12">Strength</text>
        <text above="6" height="12">Losses</text>
      </column>
      <part name="data-sheet" height="64" size="9.5"/>
    </row>

    <row above="6" valign="bottom">
      <text width="44" font="italic" pad="0 0 1 0">Fragility</text>
      <part name="ladder" height="28"/>
    </row>

    <row above="7" height="14" gap="5" valign="middle">
      <text width="39" font="italic">Fires at</text>
      <text width="fit" size="10"><span font="bold">{fire}</span><span if="held">,
        <span font="italic">held</span> <span font="bold">{held}</span></span></text>
      <text if="better" width="fit" font="italic" shrink="6" pad="0 0 0 8">Tests as {fights_as}</text>
      <text if="destroyed" font="bold" align="right">DESTROYED</text>
      <column unless="destroyed"/>
      <text if="battery" width="fit" font="italic">Rounds</text>
      <part if="battery" name="rounds" width="84" height="11"/>
    </row>

    <row height="rest" gap="5" valign="bottom">
      <text width="39" font="italic">Today</text>
      <text width="30" height="14" rules="0 0 0.4 0" font="bold" size="11" align="center">{change}</text>
      <text width="fit" font="italic" pad="0 0 0 5">Sector</text>
      <text width="30" height="14" rules="0 0 0.4 0" font="bold" size="11" shrink="6" align="center">{sector}</text>
      <text width="fit" font="italic" pad="0 0 0 5">Notes</text>
      <text height="14" rules="0 0 0.4 0" font="bold" size="11" shrink="5" pad="0 3">{state}</text>
    </row>
  </card>

  <footer size="8" font="italic" shade="75">
    <row gap="14" valign="middle">
      <column>
        <text height="10" shrink="5">{title} · unit cards · page {page} of {pages} · print at 100%, and the ruler is true</text>
        <text size="7">After Wally Simon (PW Review) and Lone Warrior 106. Held fire, rounds and class
          modifiers are house values.</text>
      </column>
      <part name="ruler" width="107mm" shade="100"/>
    </row>
  </footer>
</form>
