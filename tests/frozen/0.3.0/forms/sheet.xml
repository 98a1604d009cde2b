<?xml version="1.0" encoding="UTF-8"?>
<!-- The data sheet that is written on at the table, with the rules in force at its foot. -->
<form format="2" margins="24 28 22 20mm" squeeze="8" size="8.5">
  <header pad="0 0 5 0">
    <row gap="12" valign="baseline" pad="0 0 2 0" rules="0 0 1.2 0">
      <text height="25" valign="bottom" font="bold" size="20" shrink="8" leading="1.15">{battle}</text>
      <text width="fit" font="italic" size="10">Data sheet ·
        <span unless="between_battles">bounds {bounds}</span>
        <span if="between_battles">as the last battle ended</span></text>
    </row>
  </header>

  <body>
    <table columns="25 14 * 20 19 18 20 140">
      <head>
        <row valign="bottom" font="italic" size="7.5" align="center" pad="0 0 1 0">
          <text align="left" pad="0 0 0 2">Unit</text>
          <column/>
          <column/>
          <text>Class</text>
          <text>Fire</text>
          <text>ML</text>
          <text>S/L</text>
          <column pad="0 4 0 3">
            <text leading="1.1">Hits, and ML and S/L in each block</text>
            <part name="block-heads" height="8" size="6.5"/>
          </column>
          <repeat each="halves">
            <column width="36">
              <text font="bold" shrink="5" pad="0 1" leading="1.1">{bound} {active}</text>
              <row size="6.5"><text>mark</text><text>roll</text></row>
            </column>
          </repeat>
        </row>
      </head>
      <repeat each="armies">
        <table keep="page">
          <head>
            <row pad="1.5 2 0.5 2" gap="8" valign="baseline" rules="0 0 0.7 0" leading="1.1">
              <text font="bold" size="10" shrink="7">{side}</text>
              <text if="beaten_at" width="fit" font="italic" size="8">
                <span if="hits_so_far">{hits_so_far} hits so far · </span><span if="with_allies">with its allies, </span>beaten at <span font="bold">{beaten_at}</span> hits, leaving out batteries
              </text>
            </row>
          </head>
          <repeat each="divisions">
            <table columns="25 14 * 20 19 18 20 140">
              <head if="name">
                <column><row fill="12" pad="1 2" valign="baseline" leading="1.15">
                  <text font="bold" shrink="7">{name} <span if="commander" font="italic"> · {commander}</span></text>
                  <text if="broken_at" width="fit" font="italic" size="8">
                    <span if="hits_so_far">{hits_so_far} so far · </span>shaken at <span font="bold">{shaken_at}</span> · broken at <span font="bold">{broken_at}</span>
                  </text>
                </row></column>
              </head>
              <repeat each="orders">
                <column><row pad="1 2 8 2" gap="4" rules="0 0 0.3 0" rule-shade="55" size="8" leading="1.1">
                  <text width="fit" font="italic">Orders<span if="wing">, {wing}</span></text>
                  <text><span if="group" font="bold">{group} ({ids}): </span>{text}</text>
                </row></column>
              </repeat>
              <repeat each="units">
                <row height="13.8" valign="middle" align="center" shrink="5.5" leading="1.05"
                     rules="0 0 0.3 0" rule-shade="55">
                  <text align="left" font="bold" shrink="3" pad="0 1.5 0 2">{id}</text>
                  <part name="symbol" height="7" pad="0 3 0 0"/>
                  <row valign="middle" gap="2">
                    <text align="left" pad="1 0" shrink="7.5">{name} <span if="telling_nation">({telling_nation}) </span><span if="commander" font="italic">{commander}</span></text>
                    <part if="battery" name="rounds" width="46" height="12.4"/>
                  </row>
                  <text>{modifier}<span unless="modifier">0</span></text>
                  <text>{fire}</text>
                  <text font="bold">{morale}<span if="destroyed">—</span></text>
                  <text><span unless="destroyed">{strength}/{losses}</span></text>
                  <part name="boxes" height="9" pad="0 4 0 3"/>
                  <repeat each="halves">
                    <text width="18" rules="0 0 0 0.6"><span if="current"><span if="markers">{markers}</span></span></text>
                    <column width="18" rules="0 0 0 0.3" rule-shade="35"/>
                  </repeat>
                </row>
              </repeat>
            </table>
          </repeat>
        </table>
      </repeat>
    </table>
  </body>

  <footer above="5" size="7.8" leading="1.17">
    <row gap="9">
      <column width="112">
        <text font="bold" size="8.3">The half-bound</text>
        <text><span font="bold">a</span> Active side moves {rules.move.active}″</text>
        <text><span font="bold">b</span> Its opportunity fire, by a d6:†</text>
        <repeat each="opportunity">
          <text pad="0 0 0 6">{faces}: {allows}</text>
        </repeat>
        <text><span font="bold">c</span> Other side fires</text>
        <text><span font="bold">d</span> Other side’s cavalry moves {rules.move.cavalry}″</text>
        <text><span font="bold">e</span> Melee · <span font="bold">f</span> Held fire ·
          <span font="bold">g</span> Admin</text>
      </column>
      <column width="130">
        <text font="bold" size="8.3">Every test: d100 <span if="equal_passes">at or </span>under†</text>
        <text>Morale level (ML), plus its Class†,</text>
        <text>and {rules.test.per_marker} for each of its markers</text>
        <text font="bold" size="8.3" above="2">Fire: the target tests for each firer</text>
        <text>{rules.fire.per_stand} a firing stand; {rules.fire.battery} for a battery</text>
        <text>Held fire {rules.fire.held}, if it has not yet fired</text>
        <text>A battery spends a round each time</text>
        <text>Markers: pass {rules.fire.pass}, fail {rules.fire.fail}</text>
      </column>
      <column>
        <text font="bold" size="8.3">Melee: {rules.melee.contact} marker each, then both test</text>
        <text>{rules.melee.per_stand} an enemy stand (a battery is {rules.melee.battery_stands})</text>
        <text>Support {rules.melee.support}, once</text>
        <text>Out of square {rules.melee.caught}, the cavalry {rules.melee.catching}</text>
        <text>Markers: pass {rules.melee.pass}, fail {rules.melee.fail}. Then each rolls</text>
        <text>d10 × (own S + enemy L + enemy markers),</text>
        <text>where S is strength and L is losses</text>
        <text>The lower takes {rules.melee.loser} markers, and falls back {rules.move.fall_back}″</text>
        <text>On a tie, both roll again†</text>
      </column>
      <column width="88">
        <text font="bold" size="8.3">Admin</text>
        <text><span if="unmarked_test">Every unit tests</span><span unless="unmarked_test">Units with markers test</span>†</text>
        <text>Hits: pass {rules.admin.pass}, fail {rules.admin.fail}</text>
        <text>All markers come off</text>
        <text font="bold" size="8.3" above="2">Then type</text>
        <text>admin {first_id}/2 60 …</text>
        <text font="italic">(2 markers, rolled 60), or</text>
        <text>admin {first_id} p … <span font="italic">(passed)</span></text>
      </column>
    </row>
    <row above="4" gap="10" pad="2 0 0 0" rules="0.4 0 0 0" font="italic" size="7.5" shade="75">
      <text height="10" shrink="4.5">{battle}<span if="date"> · {date}</span> · data sheet · page {page} of {pages}</text>
      <text width="fit">Rules: Wally Simon, PW Review, June 1998. † Our reading or value.
        <span if="own_rules">‡ Yours.</span></text>
    </row>
  </footer>
</form>
