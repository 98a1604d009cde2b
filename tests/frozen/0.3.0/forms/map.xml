<?xml version="1.0" encoding="UTF-8"?>
<!-- A campaign's map, which fills the first page, and the tables that go with it. -->
<form format="1" margins="22 24 20 18mm" size="9">
  <header pad="0 0 6 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">{title}</text>
      <text width="fit" font="italic" size="10" shrink="6">{when}<span if="campaign.weather"> · {campaign.weather} weather</span></text>
    </row>
  </header>

  <body>
    <repeat each="gauges">
      <row gap="10" pad="0 0 3 0">
        <repeat each="cells">
          <column if="blank"/>
          <column unless="blank">
            <text size="8" shrink="5"><span font="bold">{name}</span> <span font="italic">{stance}</span></text>
            <part name="gauge" height="10" size="6.5"/>
          </column>
        </repeat>
      </row>
    </repeat>
    <text font="italic" size="8" shade="75" pad="0 0 3 0">
      Dark is {map.first_side}, light {map.second_side}, and grey neither. <span if="campaign.fog">The enemy is as last seen; a faint counter has the turn.</span>
      <span if="map.has_fortresses">A square town is a fortress.</span>
      <span if="map.has_points">A town’s points follow its name.</span>
      <span if="map.km">A hex is {map.km} km.</span>
      <span if="campaign.standing">If it ended now: {campaign.standing}.</span>
    </text>
    <part name="map" height="rest" size="8"/>

    <table above="10" columns="36 * 50 96 128 70" shrink="6">
      <head>
        <row pad="0 0 1 0" rules="0 0 0.7 0" font="italic" valign="baseline">
          <column/><text font="bold" size="12">Forces</text><text>side</text><text>at</text><text>strength</text><text><span if="on.food">food, and turns fed</span></text>
        </row>
      </head>
      <repeat each="forces">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
          <text font="bold" shrink="3">{id}</text>
          <text pad="0 5 0 0">{name} <span font="italic">{leader}</span></text>
          <text pad="0 5 0 0">{side}</text><text pad="0 5 0 0">{at}</text><text pad="0 5 0 0">{strength}</text>
          <text><span if="on.food"><span if="lasts">{food}, {lasts}</span></span></text>
        </row>
      </repeat>
    </table>

    <table if="sightings" above="14" columns="36 * 96 128 70" shrink="6">
      <head>
        <row pad="0 0 1 0" rules="0 0 0.7 0" font="italic" valign="baseline">
          <column/><text font="bold" size="12">The enemy, as last seen</text><text>at</text><text>strength</text><text>in turn</text>
        </row>
      </head>
      <repeat each="sightings">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
          <text font="bold" shrink="3">{force}</text>
          <text pad="0 5 0 0">{name}</text><text pad="0 5 0 0">{at}</text><text pad="0 5 0 0">{strength}</text>
          <text>{turn}<span if="left" font="italic">, and gone</span></text>
        </row>
      </repeat>
    </table>

    <table if="towns" above="14" columns="* 30 62 34 34 34 34 34 34 34" keep="together" shrink="6">
      <head>
        <row pad="0 0 1 0" rules="0 0 0.7 0" font="italic" valign="baseline">
          <text font="bold" size="12">Food in the towns</text><text>zone</text><text>holder</text><text align="center">now</text>
          <text width="204" pad="0 0 0 4">room to keep it in pencil</text>
        </row>
      </head>
      <repeat each="towns">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
          <text>{name}<span if="besieged" font="italic"> (besieged)</span></text><text>{zone}</text><text>{holder}</text>
          <text align="center" font="bold">{food}</text>
          <column rules="0 0 0 0.3"/><column rules="0 0 0 0.3"/><column rules="0 0 0 0.3"/>
          <column rules="0 0 0 0.3"/><column rules="0 0 0 0.3"/><column rules="0 0 0 0.3"/>
        </row>
      </repeat>
    </table>

    <table if="track" above="14" size="7.5" keep="together">
      <head><text font="bold" size="12" pad="0 0 1 0" rules="0 0 0.7 0">Turns, and what comes at their end</text></head>
      <repeat each="track">
        <row rules="0 0 0.3 0" rule-shade="40">
          <repeat each="cells">
            <column if="blank"/>
            <column unless="blank" pad="2 4 3 0">
              <text shrink="5"><span font="bold">{turn}</span><span if="date" font="italic"> · {date}</span><span if="past"> · played</span></text>
              <text leading="1.1">{coming}</text>
            </column>
          </repeat>
        </row>
      </repeat>
    </table>

    <repeat each="timetables">
      <column above="14" keep="together">
        <text font="bold" size="12" keep="next">{side} mobilization<span if="begins">, from turn {begins}</span><span if="face_down">: the plan is face down</span></text>
        <repeat each="plans">
          <text above="1.5">{number}. <span font="bold">{name}</span><span if="chosen" font="bold-italic"> (rolled)</span>. {text}</text>
        </repeat>
        <table above="4" columns="30 * 90 50 50 50 50" align="center" shrink="6">
          <head>
            <row rules="0 0 0.7 0" font="italic">
              <column/><text align="left">Turns; in brackets, the earliest</text><text align="left">now at</text>
              <text>courier</text><text>efficiency</text><text>sets out</text><text>mustered</text>
            </row>
          </head>
          <repeat each="calls">
            <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
              <text align="left" font="bold" shrink="3">{id}</text><text align="left">{name}</text><text align="left">{at}</text>
              <text>{called}</text><text>{efficiency}</text><text>{sets_out}</text><text>{mustered}</text>
            </row>
          </repeat>
        </table>
      </column>
    </repeat>
  </body>

  <footer above="5">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{title} · {when} · page {page} of {pages}</text>
      <text if="folio" width="fit" font="bold" shade="100">{folio}</text>
    </row>
  </footer>
</form>
