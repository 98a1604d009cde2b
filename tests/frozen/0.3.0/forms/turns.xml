<?xml version="1.0" encoding="UTF-8"?>
<!-- A chapter of a campaign's diary: the marches on the map, and their story. -->
<form format="2" margins="30 34 26 22mm" squeeze="12" size="10">
  <header pad="0 0 10 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">{heading}</text>
      <text width="fit" font="italic" size="10" shrink="6">{title}<span if="date"> · from {date}</span></text>
    </row>
  </header>

  <body>
    <part if="map" name="map" height="400" size="8.5" keep="next"/>
    <text if="needs_key" pad="3 0 4 0" align="center" font="italic" size="8" shade="75">
      Dark is {map.first_side}, light {map.second_side}, and grey neither. Arrows are the marches told below, and a star is a fight.
    </text>
    <repeat each="turns" size="10.5" leading="1.3">
      <text if="text" above="6"><span if="when" font="bold">{when}.</span> {text}</text>
      <repeat each="asides">
        <text if="text" above="3">{text}</text>
        <text if="note" above="3" font="italic" pad="0 14">“{note}”</text>
        <column if="photo" above="6" pad="0 0 3 0" keep="together">
          <part if="picture" name="photo"/>
          <text if="caption" above="2" align="center" font="italic" size="9">{caption}</text>
        </column>
      </repeat>
    </repeat>
  </body>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{title} · {heading} · page {page} of {pages}</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
