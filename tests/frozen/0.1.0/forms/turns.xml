<?xml version="1.0" encoding="UTF-8"?>
<!-- A chapter of a campaign's diary: the marches on the map, and the story turn by turn. -->
<form format="1" margins="30 34 26 22mm" size="10">
  <header pad="0 0 10 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">{heading}</text>
      <text width="fit" font="italic" size="10" shrink="6">{title}<span if="date"> · from {date}</span></text>
    </row>
  </header>

  <body>
    <part if="map" name="map" height="350" size="8" keep="next"/>
    <text if="map" pad="3 0 6 0" align="center" font="italic" size="8" shade="75">
      Black is {map.first_side}, white {map.second_side}, and grey neither. Arrows are marches, and a star is a fight.
    </text>
    <repeat each="turns">
      <row above="5" gap="6" keep="together">
        <column width="70">
          <text font="bold">Turn {turn}</text>
          <text if="date" font="italic" size="8.5" shrink="6">{date}</text>
        </column>
        <column gap="2.5">
          <text if="text">{text}</text>
          <repeat each="notes"><text font="italic" pad="0 12">“{text}”</text></repeat>
        </column>
      </row>
    </repeat>
  </body>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{title} · {heading} · page {page} of {pages}</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
