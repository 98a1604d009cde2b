<?xml version="1.0" encoding="UTF-8"?>
<!-- The after-action report. The wide left margin is for a hole punch. -->
<form format="2" margins="30 34 26 22mm" squeeze="8" size="10">
  <header pad="0 0 10 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">{battle}</text>
      <text width="fit" font="italic" shrink="6">After-action report<span if="date"> · {date}</span></text>
    </row>
  </header>

  <body>
    <text font="bold" size="15">{headline}</text>
    <text above="3" size="10.5" leading="1.3">{summary}</text>

    <row above="10" gap="26" keep="together">
      <table width="196" size="9.5">
        <head>
          <row pad="1.5 0" rules="0 0 0.7 0" valign="bottom">
            <column/>
            <repeat each="camps"><text width="54" align="right" font="bold" shrink="7" leading="1.1" pad="0 0 1 3">{name}</text></repeat>
          </row>
        </head>
        <row pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Units engaged</text>
          <repeat each="camps"><text width="54" align="right">{engaged}</text></repeat>
        </row>
        <row if="simon" pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Stands</text>
          <repeat each="camps"><text width="54" align="right">{stands}</text></repeat>
        </row>
        <row pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Hits taken</text>
          <repeat each="camps"><text width="54" align="right">{hits}</text></repeat>
        </row>
        <row pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Losses</text>
          <repeat each="camps"><text width="54" align="right">{losses}%</text></repeat>
        </row>
        <row if="has_objectives" pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Objectives held</text>
          <repeat each="camps"><text width="54" align="right">{objectives}</text></repeat>
        </row>
        <row pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Units destroyed</text>
          <repeat each="camps"><text width="54" align="right">{destroyed}</text></repeat>
        </row>
        <row if="simon" pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Tests passed</text>
          <repeat each="camps"><text width="54" align="right" shrink="6">{passed}<span if="tests"> of {tests}</span></text></repeat>
        </row>
        <row if="simon" pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Melees won</text>
          <repeat each="camps"><text width="54" align="right">{melees_won}</text></repeat>
        </row>
        <row if="simon" pad="1.5 0" rules="0 0 0.3 0" rule-shade="40">
          <text>Rounds fired</text>
          <repeat each="camps"><text width="54" align="right">{rounds_fired}</text></repeat>
        </row>
      </table>
      <column>
        <text size="9.5" pad="1 0"><span font="bold">Losses</span> <span font="italic">the share of boxes crossed off, leaving out batteries</span></text>
        <part name="chart" height="124" size="9"/>
      </column>
    </row>

    <column above="6" size="10.5" leading="1.3">
      <repeat each="prelude">
        <text above="7"><span font="bold">{when}.</span> {text}</text>
        <repeat each="asides">
          <text if="text" above="3">{text}</text>
          <text if="note" above="3" font="italic" pad="0 14">“{note}”</text>
          <column if="photo" above="6" pad="0 0 3 0" keep="together">
            <part if="picture" name="photo"/>
            <text if="caption" above="2" align="center" font="italic" size="9">{caption}</text>
          </column>
        </repeat>
      </repeat>
      <repeat each="story">
        <text if="text" unless="plan" above="7"><span font="bold">{heading}.</span> {text}</text>
        <column if="plan" keep="together">
          <text above="7"><span font="bold">{heading}.</span> {text}</text>
          <row above="6" gap="14" valign="middle">
            <part name="plan" height="250" size="8"/>
            <part if="is_opening" name="legend" width="78" size="8"/>
          </row>
          <text align="center" font="italic" size="8.5" shade="75">
            <span if="is_opening">{plan.name}, {plan.size}</span>
            <span unless="is_opening">As bound {first_bound} ended. {held}
              <span if="needs_key">Arrows are marches since the last map. A stroke marks cavalry, a dot guns, and a cross a unit just destroyed.</span>
            </span>
          </text>
        </column>
        <repeat each="asides">
          <text if="text" above="3">{text}</text>
          <text if="note" above="3" font="italic" pad="0 14">“{note}”</text>
          <column if="photo" above="6" pad="0 0 3 0" keep="together">
            <part if="picture" name="photo"/>
            <text if="caption" above="2" align="center" font="italic" size="9">{caption}</text>
          </column>
        </repeat>
      </repeat>
    </column>

    <row unless="brief" above="13" gap="8" valign="baseline" keep="next">
      <text width="fit" font="bold" size="12">Hits by half-bound</text>
      <text font="italic" size="8.5" shade="75">two columns to a bound; <span if="simon">dark for a failed test; </span>† destroyed</text>
    </row>
    <part unless="brief" above="2" name="hits-grid" size="8"/>

    <column if="arrivals" unless="brief" above="14" keep="together">
      <text font="bold" size="12" keep="next">Arrivals</text>
      <repeat each="arrivals">
        <row above="2.5" gap="4">
          <text width="48" font="bold" shrink="7">{when}</text>
          <text><span font="bold-italic">{side}.</span> {text}</text>
        </row>
      </repeat>
    </column>

    <column if="luck" unless="brief" above="14" keep="together">
      <text font="bold" size="12" keep="next">The luck of the day</text>
      <repeat each="camps">
        <text above="2.5"><span font="bold-italic">{name}.</span>
          <span if="test_luck.count">Tests passed: {test_luck.got} of {test_luck.count}, with {test_luck.due} due ({test_luck.verdict}).</span>
          <span if="melee_luck.count">Melees won: {melee_luck.got} of {melee_luck.count}, with {melee_luck.due} due ({melee_luck.verdict}).</span>
        </text>
      </repeat>
      <text above="2.5">{luck}</text>
      <text if="uncounted" above="1.5" font="italic" size="8.5" shade="75">A result that was entered without its markers has no known chance, and is not counted.</text>
    </column>

    <table if="fragility_changes" unless="brief" above="14" columns="* 62 66 96 112" size="9" shrink="7" keep="together">
      <head>
        <row pad="0 0 1 0" rules="0 0 0.7 0" font="italic" valign="baseline">
          <text font="bold" size="12">Fragility</text>
          <text>before</text><text>on the day</text><text>afterwards</text><text>why</text>
        </row>
      </head>
      <repeat each="fragility_changes">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
          <text pad="0 4 0 0"><span font="bold">{id}</span> {label}</text>
          <text>{fragility} {class}</text><text>{today}</text><text>{outcome}</text><text font="italic">{reason}</text>
        </row>
      </repeat>
    </table>

    <column if="rulings" above="14" keep="together">
      <text font="bold" size="12" keep="next">Rulings</text>
      <repeat each="rulings">
        <row above="2.5" gap="4">
          <text width="48" font="bold" shrink="7">{when}</text>
          <text>{text}</text>
        </row>
      </repeat>
    </column>

    <column if="changed_rules" unless="brief" above="14" keep="together">
      <text font="bold" size="12" keep="next">Changed rules</text>
      <repeat each="changed_rules">
        <row above="2.5" gap="4">
          <text width="48" font="bold" shrink="7">{when}</text>
          <text>{text}</text>
        </row>
      </repeat>
    </column>

    <!-- The appendix. Take this column out for a shorter report. -->
    <column unless="brief">
      <text if="orders" above="14" font="bold" size="12" keep="next">Plans and orders</text>
      <repeat each="plans"><text above="3">{text}</text></repeat>
      <table if="orders" above="5" columns="52 *" size="8.5">
        <repeat each="orders">
          <row pad="0.8 0">
            <text font="bold">{when}</text>
            <text><span font="bold-italic">{name}</span>, {wing}: {text}</text>
          </row>
        </repeat>
      </table>

      <text if="course" above="14" font="bold" size="12" keep="next">Bound by bound</text>
      <repeat each="course">
        <row above="2.5" gap="4" size="8.5" leading="1.15" keep="together">
          <text width="48" font="bold" shrink="7">{when}</text>
          <column>
            <repeat each="passages">
              <text if="text"><span if="half" font="bold-italic">{half} half.</span> {text}</text>
            </repeat>
          </column>
        </row>
      </repeat>
    </column>
  </body>

  <rest unless="plan" above="14">
    <row gap="8" valign="baseline">
      <text width="fit" font="bold" size="12">The field</text>
      <text font="italic" size="8.5" shade="75">room for a sketch</text>
    </row>
    <column above="3" height="rest" rules="0.5"/>
  </rest>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{battle} · after-action report · page {page} of {pages}</text>
      <text if="simon" width="fit">Rules after Wally Simon, PW Review, June 1998</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
