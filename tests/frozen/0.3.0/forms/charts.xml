<?xml version="1.0" encoding="UTF-8"?>
<!-- A chapter of a campaign's diary: its men, food and political gauges, turn by turn. -->
<form format="1" margins="30 34 26 22mm" size="10">
  <header pad="0 0 4 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">The course of the war</text>
      <text width="fit" font="italic" size="10" shrink="6">{title}</text>
    </row>
  </header>

  <body>
    <repeat each="charts">
      <row above="12" gap="18" keep="together">
        <repeat each="cells">
          <column if="blank"/>
          <column unless="blank">
            <text shrink="6"><span font="bold">{name}</span>: {what} by turn, now {now}</text>
            <part name="trend" height="130" size="9"/>
          </column>
        </repeat>
      </row>
    </repeat>
  </body>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{title} · the course of the war · page {page} of {pages}</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
