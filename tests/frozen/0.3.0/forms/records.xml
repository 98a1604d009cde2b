<?xml version="1.0" encoding="UTF-8"?>
<!-- The diary's last chapter: each unit's battles, and its fragility over time. -->
<form format="2" margins="30 34 26 22mm" size="9">
  <header pad="0 0 10 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">Service records</text>
      <text width="fit" font="italic" shrink="6">{title}</text>
    </row>
  </header>

  <body>
    <repeat each="sides">
      <table columns="* 24 34 20 62 96" pad="0 0 12 0">
        <head>
          <row valign="baseline" fill="12" pad="2 0 2 4" font="italic" size="8.5">
            <text font="bold" size="13" shrink="8">{side}</text>
            <text align="center">hits</text><text align="center"><span if="simon">melees</span></text><text align="center">FF</text>
            <text>on the day</text><text>afterwards</text>
            <text width="132" pad="0 0 0 4">fragility over time</text>
          </row>
        </head>
        <repeat each="units">
          <column pad="4 0 5 4" rules="0 0 0.3 0" rule-shade="55" keep="together">
            <row>
              <table columns="* 24 34 20 62 96" leading="1.2" shrink="6.5">
                <text size="10.5" keep="next"><span font="bold">{id} {name}</span> <span font="italic">{commander}</span> · {standing}</text>
                <repeat each="service">
                  <row>
                    <text>{battle}</text>
                    <text align="center">{hits}</text><text align="center"><span if="simon">{melees}</span></text><text align="center">{fragility}</text>
                    <text>{today}</text><text>{outcome}</text>
                  </row>
                </repeat>
                <repeat each="notes"><text above="1.5" pad="0 8" font="italic" shrink="9">“{text}”</text></repeat>
              </table>
              <part if="changed" name="career" width="132" height="40" pad="2 0 0 4" size="8"/>
              <column unless="changed" width="132"/>
            </row>
          </column>
        </repeat>
        <text if="unblooded" above="5" pad="0 4"><span font="italic">Yet to fight:</span> {unblooded}.</text>
      </table>
    </repeat>
  </body>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{title} · service records · page {page} of {pages}</text>
      <text width="fit"><span if="simon">Melees are won–lost. </span>Fragility factors (FF) after Lone Warrior 106</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
