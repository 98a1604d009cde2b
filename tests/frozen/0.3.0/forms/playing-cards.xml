<?xml version="1.0" encoding="UTF-8"?>
<!-- A card the size of a playing card, to fit a sleeve and shuffle into a pile. -->
<form format="2" size="8">
  <card each="units" width="63mm" height="88mm" pad="11 10 10 10">
    <row gap="6" valign="middle">
      <text width="46" height="28" pad="0 3" fill="100" tint="colour" shade="0" font="bold" size="18" shrink="6" leading="1" align="center" valign="middle">{id}</text>
      <text align="right" size="9" shrink="6">{strength_in_words}</text>
      <part name="symbol" width="30" height="20"/>
    </row>
    <text above="4" height="38" valign="middle" font="bold" size="15" shrink="5.5" leading="1.05">{name}</text>
    <text height="24" font="italic" size="9" shrink="5" leading="1.1">
      <span if="telling_nation">{telling_nation} · </span><span if="commander">{commander} · </span><span if="formation">{formation} · </span><span if="with">{with} · </span>{side}
    </text>
    <part unless="simon" above="2" name="own-boxes" height="40"/>
    <text unless="simon" above="3" height="42" size="9" shrink="5" leading="1.1">{stats_in_words}<span if="state" font="bold"> · {state}</span></text>
    <part if="simon" above="2" name="data-sheet" height="50" size="6.8"/>
    <text if="simon" font="italic" size="6.5" shade="75">Morale above; strength over losses in each box</text>
    <row above="6" valign="baseline">
      <text width="44" font="italic">Fragility</text>
      <text size="10" shrink="6"><span font="bold">{fragility}</span> {class}<span if="better">, as {fights_as}</span><span if="simon"> {modifier}</span></text>
    </row>
    <row if="simon" above="2" valign="baseline">
      <text width="44" font="italic">Fires at</text>
      <text size="10" shrink="6"><span font="bold">{fire}</span><span if="held">, <span font="italic">held</span> <span font="bold">{held}</span></span></text>
      <text if="destroyed" width="fit" font="bold">DESTROYED</text>
    </row>
    <row if="battery" above="3" valign="middle">
      <text if="simon" width="44" font="italic">Rounds</text>
      <part if="simon" name="rounds" height="11"/>
    </row>
    <row height="rest" gap="5" valign="bottom">
      <text width="fit" font="italic">Today</text>
      <text height="14" rules="0 0 0.4 0" font="bold" size="11" align="center">{change}</text>
      <text width="fit" font="italic">Sector</text>
      <text height="14" rules="0 0 0.4 0" font="bold" size="11" shrink="6" align="center">{sector}</text>
    </row>
  </card>

  <footer size="8" font="italic" shade="75">
    <row gap="14" valign="middle">
      <column>
        <text height="20" shrink="5">{title} · unit cards · page {page} of {pages} · print at 100%, and the ruler is true</text>
      </column>
      <part name="ruler" width="107mm" shade="100"/>
    </row>
  </footer>
</form>
