<?xml version="1.0" encoding="UTF-8"?>
<!-- A 5 x 3 inch card for each force on a campaign's map, with room to pencil in its changes. -->
<form format="2" size="9">
  <card each="forces" width="5in" height="3in" pad="13 15 12 15">
    <row gap="9" height="37">
      <text width="52" height="34" pad="0 3" fill="100" shade="0" font="bold" size="21" shrink="7" leading="1" align="center" valign="middle">{id}</text>
      <column>
        <text height="20" valign="middle" font="bold" size="16" shrink="5" leading="1.05">{name}</text>
        <text height="15" valign="middle" font="italic" size="9.5" shrink="5" leading="1.05">
          <span if="leader">{leader} · </span>{side} · {strength} · moves {speed}
        </text>
      </column>
    </row>
    <column rules="0.7 0 0 0">
      <repeat each="troops">
        <row height="10.6" rules="0 0 0.3 0" rule-shade="35" size="8.3" shrink="3.5" leading="1" valign="middle">
          <text width="30" height="10" valign="middle" font="bold">{id}</text>
          <text height="10" valign="middle">{name} <span if="wear" font="italic">({wear})</span></text>
          <text width="104" height="10" valign="middle" align="right">{strength}</text>
          <column width="34"/>
        </row>
      </repeat>
    </column>
    <row height="rest" gap="4" valign="bottom">
      <text width="fit" font="italic">At</text>
      <text height="14" valign="bottom" rules="0 0 0.4 0" font="bold" shrink="4">{at}</text>
      <text if="on.food" width="fit" font="italic">Food</text>
      <text if="on.food" width="46" height="14" valign="bottom" rules="0 0 0.4 0" font="bold" shrink="5">{food}</text>
      <text if="on.food" width="fit" font="italic">Eats</text>
      <text if="on.food" width="26" height="14" valign="bottom" rules="0 0 0.4 0" font="bold" shrink="5">{eats}</text>
      <text if="on.food" width="fit" font="italic">Turns fed</text>
      <text if="on.food" width="30" height="14" valign="bottom" rules="0 0 0.4 0" font="bold">{lasts}</text>
      <text unless="on.food" width="fit" font="italic">Order</text>
      <text unless="on.food" height="14" valign="bottom" rules="0 0 0.4 0" font="bold" shrink="4">{order}</text>
    </row>
  </card>

  <footer size="8" font="italic" shade="75">
    <row gap="14" valign="middle">
      <text height="20" shrink="5">{title} · force cards · {when} · page {page} of {pages}</text>
      <part name="ruler" width="107mm" shade="100"/>
    </row>
  </footer>
</form>
