<?xml version="1.0" encoding="UTF-8"?>
<!-- The quick-reference sheet. Every figure on it comes from the rules in force. -->
<form format="2" margins="26 30 22 20mm" squeeze="12" size="9.4" leading="1.2">
  <header pad="0 0 2 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text width="fit" font="bold" size="21" leading="1.15">Quick reference</text>
      <text height="13" valign="bottom" align="right" font="italic" size="10" shrink="4.5">{title}</text>
    </row>
  </header>

  <body>
    <text if="simon" above="5" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Morale level by markers{marks.sheet}: roll a d100 <span if="equal_passes">at or </span>under it{marks.test_equal_passes}</text>
    <table if="simon" align="center" size="10" shrink="6">
      <row font="italic" size="8.8" pad="1 0" rules="0 0 0.3 0">
        <text width="40" align="left">Hits</text><text width="38">strength</text><text width="32">losses</text>
        <text width="38" align="right">markers</text>
        <repeat each="marker_counts"><text font="bold">{text}</text></repeat>
      </row>
      <repeat each="levels">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="35">
          <text width="40" align="left" font="bold">{hits}</text><text width="38">{strength}</text><text width="32">{losses}</text>
          <column width="38"/>
          <repeat each="cells"><text>{level}</text></repeat>
        </row>
      </repeat>
    </table>
    <text if="simon" above="2">Add the unit’s class, and what stands below. No roll is special. At {boxes} hits a unit is destroyed.</text>

    <row if="simon" gap="18">
      <column>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">The half-bound</text>
        <text above="2"><span font="bold">a</span> The active side moves {rules.move.active}″</text>
        <text><span font="bold">b</span> Its opportunity fire, by a d6{marks.opportunity_units}</text>
        <repeat each="opportunity"><text pad="0 0 0 12">{faces}: {allows}</text></repeat>
        <text><span font="bold">c</span> Every unit of the other side may fire</text>
        <text><span font="bold">d</span> The other side’s cavalry moves {rules.move.cavalry}″</text>
        <text><span font="bold">e</span> Melee; the loser falls back {rules.move.fall_back}″</text>
        <text><span font="bold">f</span> Batteries that held their fire, fire</text>
        <text><span font="bold">g</span> Administration</text>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Fire: the target tests for each firer</text>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Each firing stand</text><text width="fit" font="bold">{rules.fire.per_stand}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>A battery</text><text width="fit" font="bold">{rules.fire.battery}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>A battery that held its fire until f</text><text width="fit" font="bold">{rules.fire.held}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Markers for a pass, and for a fail</text><text width="fit" font="bold">{rules.fire.pass}, {rules.fire.fail}</text></row>
        <text above="2">A battery has {rules.fire.rounds} rounds, and spends one each time.</text>
      </column>
      <column>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Melee: markers on contact, then both test</text>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Markers on contact, each</text><text width="fit" font="bold">{rules.melee.contact}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Each enemy stand (a battery is {rules.melee.battery_stands})</text><text width="fit" font="bold">{rules.melee.per_stand}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Support, once</text><text width="fit" font="bold">{rules.melee.support}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Infantry caught out of square</text><text width="fit" font="bold">{rules.melee.caught}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>The cavalry that catches it</text><text width="fit" font="bold">{rules.melee.catching}</text></row>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Markers for a pass, and for a fail</text><text width="fit" font="bold">{rules.melee.pass}, {rules.melee.fail}</text></row>
        <text above="2">Each then rolls <span font="bold">d10 × (own strength + enemy losses + enemy markers)</span>. The lower loses, and takes {rules.melee.loser} more markers. A tie is rolled again†.</text>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Administration</text>
        <text above="2"><span if="unmarked_test">Every unit tests</span><span unless="unmarked_test">Each unit that has markers tests</span>{marks.admin_unmarked}. Then all markers come off.</text>
        <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text>Hits for a pass, and for a fail</text><text width="fit" font="bold">{rules.admin.pass}, {rules.admin.fail}</text></row>
      </column>
    </row>

    <row gap="18">
      <column>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Classes and fragility factors</text>
        <row font="italic" pad="1 0" rules="0 0 0.3 0" align="center">
          <text align="left">Class{marks.classes_names}</text><text>factors{marks.classes_from}</text><text if="simon">every test{marks.classes_modifier}</text>
        </row>
        <repeat each="ladder">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35" align="center" shrink="6">
            <text align="left">{name}</text><text>{from}–{to}</text><text if="simon" font="bold">{modifier}<span unless="modifier">0</span></text>
          </row>
        </repeat>
        <text above="2">Before a battle each unit rolls, for that battle alone:</text>
        <table above="2" align="center" shrink="5.5">
          <row font="italic" rules="0 0 0.3 0"><text width="82" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
          <repeat each="dice.fragility">
            <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="82" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
          </repeat>
        </table>
        <text above="2">Afterwards move it one step up or down, or keep it†. Below 0 it disbands. Survivors shed {rules.series.recovery} percent of their hits.</text>
      </column>
      <column>
        <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Setting up</text>
        <text above="2">A d10 picks the table plan†.<span if="fortified_limit"> A fortified defender has at most {rules.layout.defender} stands to the attacker’s {rules.layout.attacker}.</span> A stand counts {rules.sizes.large} percent if large, {rules.sizes.standard} if standard, {rules.sizes.small} if small and {rules.sizes.tiny} if tiny.</text>
        <column if="ground">
          <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">The table, with a general†</text>
          <text above="2">{ground}</text>
        </column>
        <column if="marches">
          <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Marching to the guns</text>
          <text above="2">From within {rules.guns.within} hexes. One d6 is the march; if it covers the distance, a second is the arrival.</text>
          <table above="2" align="center" shrink="5.5">
            <row font="italic" rules="0 0 0.3 0"><text width="82" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
            <repeat each="dice.guns">
              <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="82" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
            </repeat>
          </table>
          <text above="2">If the march strains, each brigade drops a size on {rules.march.strained_on} or more.</text>
        </column>
        <column if="piles">
          <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Reinforcement piles</text>
          <text above="2"><span font="bold">Each day of warning</span> a pile rolls the smallest die of {rules.piles.dice} faces that covers it, and draws so many cards; a roll above its size draws none. Foot takes {rules.piles.foot_days} day more, and a diagonal {rules.piles.diagonal_days}. Those due on the day come on in bound {rules.piles.bound}.</text>
          <text above="2"><span font="bold">In bound {rules.reinforce.first}</span> a pile that rolls {rules.reinforce.needs} on a d6 sends a d6 of cards. There are {rules.reinforce.more} more tries, up to bound {rules.reinforce.last}.</text>
        </column>
      </column>
    </row>

    <column if="on.ending" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">How a battle ends: advice, which changes no test</text>
      <text above="2"><span font="bold">Losses</span> are the percentage of boxes crossed off, leaving out batteries. A division is shaken at {rules.ending.shaken} and broken at {rules.ending.broken}; an army is beaten at {rules.ending.beaten}. The data sheet gives each in hits. <span font="bold">At nightfall</span> the side with more objectives wins, or else the one whose losses are less by {rules.ending.margin} points. A win by {rules.ending.severe} points is severe.</text>
    </column>

    <text above="9" font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">What to type</text>
    <table unless="simon" columns="190 *" above="2">
      <row><text font="bold">hit F3 2 B2 1 · hit F3 -1</text><text>Hits that your rules have given · one rallied off</text></row>
      <row><text font="bold">state B2 shaken · state B2 none</text><text>Any states that your rules have</text></row>
      <row><text font="bold">admin · take French Stim · end</text><text>A side has had its turn · an objective falls · the battle is over</text></row>
      <row><text font="bold">r · roll · anyway · undo · status</text><text>Roll this die · roll the rest · overrule · take back · look</text></row>
    </table>
    <table if="simon" columns="190 *" above="2" keep="together">
      <row><text font="bold">admin F3/6 60 B2 fail</text><text>A whole half-bound: id, markers and die, or just the result</text></row>
      <row><text font="bold">fire B2:F3 40 BA1:F3+10 85</text><text>Each firer and target, with any modifier, and the target’s die</text></row>
      <row><text font="bold">again 12 70 · admin 60 48 · take French Stim</text><text>The shots of a bound ago · tests alone, in order · an objective falls</text></row>
      <row><text font="bold">melee F3 B2 30 90 6 5 caught support=F4</text><text>Both d100, then both d10</text></row>
      <row if="ground"><text font="bold">volley 4081 · shoot pf · charge 3090 6 5</text><text>The general’s shots, in his order · yours · his next charge</text></row>
      <row><text font="bold">r · roll · anyway · undo · status</text><text>Roll this die · roll the rest · overrule · take back · where was I?</text></row>
    </table>

    <column if="on.map" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">The campaign: movement and contact</text>
      <text above="2">A force moves {rules.movement.foot} hexes a turn, or {rules.movement.horse} if it is all cavalry, and never through the enemy.<span if="on.forced"> It may add a forced march, by the table for marching to the guns, but not two turns running; strain passes with a turn of rest.</span><span if="on.neutrals"> It keeps out of a neutral’s towns and country†.</span><span if="on.phases"> Each side moves and then fights: a force that has stormed or attacked moves no more in that turn, nor does one of the first side that has fought at all.</span><span if="on.better"> A side of {rules.combat.better} percent quality or more tests one class higher on the table.</span></text>
      <text if="on.going" above="2">Its speed is {rules.movement.road} percent along a road; off it, {rules.movement.hills} into hills, {rules.movement.forest} into forest and {rules.movement.marsh} into marsh. It may enter a hex with any of its move left, and owes the rest. A road is a pass and a bridge†.</text>
      <text if="on.intercept" above="2">A force that has not marched in this turn or the last meets an enemy who passes through the next hex on {rules.movement.intercept} or more.</text>
      <text unless="on.combat" above="2">One that refuses battle gets away a hex on {rules.movement.escape} or more, adding {rules.movement.escape_horse} if it is all cavalry. If it is caught, it fights.</text>
      <text above="2">If both sides came into the hex in this turn the battle is an <span font="bold">encounter</span>; if one stood, a <span font="bold">position</span>; if it had stood {rules.movement.fortify} turns, <span font="bold">fortified</span>. The loser of a table battle retreats {rules.movement.retreat} hexes. A unit with men loses {rules.attrition.men} percent of them for each hit.<span if="on.attrition"> One whose Losses have reached {rules.attrition.losses} drops a size for good.</span></text>
    </column>
    <column if="on.weather" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Weather</text>
      <text above="2">From the second turn, a d6, {rules.weather.wet} in the months {rules.weather.months}. Fair turns bad on {rules.weather.worsens} or more; bad clears on {rules.weather.clears} or less.</text>
    </column>
    <column if="on.initiative" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Initiative</text>
      <text above="2">Each side rolls {rules.initiative.dice} d6, with {rules.initiative.won} more if it won a battle last turn, {rules.initiative.held} if it had the initiative, and {rules.initiative.busier} if it activated more forces. The highest single die moves first. A tie is rolled again†.</text>
    </column>
    <column if="on.activation" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Activation</text>
      <text above="2">A force moves on {rules.activation.needs} or more, on a d6 plus its best leader. A coalition force has {rules.activation.warm} if its hottest nation is warm, and {rules.activation.hot} if hot.</text>
    </column>
    <column if="on.rivers" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Rivers</text>
      <text above="2">Towns have bridges. A force that crosses elsewhere loses {rules.rivers.delay} turn. In bad weather none enters or leaves a river hex, but at a town† or in a retreat†.</text>
    </column>
    <column if="on.stacking" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Stacking</text>
      <text above="2">A hex holds no more of a nation than its figure collection or its one army, and no more of a command than its limit.</text>
    </column>
    <column if="on.politics" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Political temperature</text>
      <text above="2">Warm from {rules.politics.warm}, hot from {rules.politics.hot}. At {rules.politics.breaks} a coalition nation leaves, and an outsider joins.</text>
      <table above="2" width="400" columns="* 90 90" align="center">
        <row font="italic" rules="0 0 0.3 0"><column/><text>each member</text><text>each outsider</text></row>
        <row><text align="left">A defeat, or a severe one</text><text>{rules.politics.defeat}, {rules.politics.severe}</text><text>{rules.politics.outside_defeat}</text></row>
        <row><text align="left">More if two of its nations shared it</text><text>{rules.politics.shared}</text><column/></row>
        <row><text align="left">A victory, or a major one</text><text>{rules.politics.victory}</text><text>{rules.politics.outside_victory}, {rules.politics.outside_major}</text></row>
        <row><text align="left">A partner leaves</text><text>{rules.politics.partner}</text><text>{rules.politics.outside_partner}</text></row>
      </table>
      <text above="2">A member’s plus or an outsider’s minus is doubled by a d6 of at least {rules.politics.doubles}, if it is cool, warm or hot. A member that loses its capital rolls:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.capital">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
    </column>
    <column if="on.food" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Food</text>
      <text above="2">A force eats (men + {rules.food.rounding}) ÷ {rules.food.men} a turn, rounded down: from its town, then its side’s towns in the zone, then what it carries†. If that is short it loses {rules.food.hunger} percent of its men. A town makes {rules.food.yield} a turn unless it is besieged.</text>
    </column>
    <column if="on.reinforcements" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Recruits</text>
      <text above="2">Every {rules.reinforcements.every} turns a town raises {rules.reinforcements.recruits} men, while its first holder has it.</text>
    </column>
    <column if="on.occupation" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Towns taken</text>
      <text above="2">{rules.occupation.men} men must stay in each.</text>
    </column>
    <column if="on.combat" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Combat on paper</text>
      <text above="2">Strength is men, and {rules.combat.gun} for a gun, times the side’s quality. To refuse combat costs {rules.combat.refuse} percent or {rules.combat.refuse_least} men, whichever is more. The side that does not hold withdraws a hex; if it has a prize leader, he is taken on {rules.combat.capture} or less. Under {rules.combat.odds} to 1:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.close">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
      <text above="2">At {rules.combat.odds} to 1 or more:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.long">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
    </column>
    <column if="on.siege" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Sieges</text>
      <text above="2">Under {rules.siege.odds} to 1 nothing happens but hunger. A relief is fought on the table. Otherwise, once a turn:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.siege">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
    </column>
    <column if="on.mobilization" above="9" keep="together">
      <text font="bold" size="11" pad="0 0 1 0" rules="0 0 0.7 0" keep="next">Mobilization</text>
      <text above="2">Each side rolls among {rules.mobilization.plans} to 6 plans. An army that may leave without latecomers waits for {rules.mobilization.quorum} percent of its men. The defender begins so many turns after the attacker does, or after the invasion:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.reaction">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
      <text above="2">A courier rides {rules.mobilization.courier} hexes a turn. When he comes, the commander’s efficiency is a d6:</text>
      <table above="2" width="340" align="center" shrink="5.5">
        <row font="italic" rules="0 0 0.3 0"><text width="110" align="left">d6</text><repeat each="faces"><text>{text}</text></repeat></row>
        <repeat each="dice.efficiency">
          <row pad="0.6 0" rules="0 0 0.3 0" rule-shade="35"><text width="110" align="left">{label}</text><repeat each="cells"><text>{text}</text></repeat></row>
        </repeat>
      </table>
    </column>
  </body>

  <footer above="6">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="7.5" shade="75">
      <text>After <span if="simon">Wally Simon (PW Review, June 1998), </span>Lone Warrior 106 and the campaign articles · page {page} of {pages}</text>
      <text width="fit">† Our reading or house value. <span if="own_rules">‡ Yours.</span></text>
    </row>
  </footer>
</form>
