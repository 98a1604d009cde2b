<?xml version="1.0" encoding="UTF-8"?>
<!-- What is needed to lay out the table: the plan, the armies, and who may yet arrive. -->
<form format="2" margins="30 34 26 22mm" squeeze="14" size="10">
  <header pad="0 0 10 0">
    <row gap="12" valign="baseline" pad="0 0 3 0" rules="0 0 1.2 0">
      <text height="27" valign="bottom" font="bold" size="21" shrink="8" leading="1.15">{battle}</text>
      <text width="fit" font="italic" shrink="6"><span unless="half">Setting up</span>{half}<span if="type"> · {type} battle</span><span if="date"> · {date}</span></text>
    </row>
  </header>

  <body>
    <column if="plan" pad="0 0 8 0">
      <row gap="8" valign="baseline" keep="next">
        <text font="bold" size="12" shrink="8">{plan.name}</text>
        <text width="fit" font="italic" size="9">{plan.size}, with a cross at every foot</text>
      </row>
      <text if="plan.about" size="9.5" keep="next">{plan.about}</text>
      <part name="plan" above="2" height="356" size="8.5" keep="next"/>
      <part name="legend" above="5" size="8"/>
    </column>

    <text if="objectives" size="9.5"><span font="bold">Objectives.</span> {objectives}: <span if="unheld">nobody’s</span><span unless="unheld">the defender’s</span>, until taken.</text>
    <text if="nightfall" size="9.5"><span font="bold">Nightfall.</span> After bound {nightfall}.</text>

    <table if="orders" above="6" columns="126 38 *" size="9.5">
      <head>
        <row pad="0 0 1 0" rules="0 0 0.7 0" valign="baseline" font="italic" size="8.5">
          <text font="bold" size="12">Orders</text>
          <text>wing</text>
          <text align="right">left and right are as the general sees them</text>
        </row>
      </head>
      <repeat each="orders">
        <row pad="1.2 0" rules="0 0 0.3 0" rule-shade="40">
          <text pad="0 4 0 0" shrink="7.5"><span font="bold">{name}</span> {ids}</text>
          <text font="italic">{wing}</text>
          <text>{text}</text>
        </row>
      </repeat>
    </table>
    <repeat each="tasks">
      <row above="1.5" gap="4" size="9.5">
        <text width="48" font="bold" shrink="7">{heading}</text>
        <text>{text}</text>
      </row>
    </repeat>
    <text if="standing_orders" above="2" pad="0 0 4 0" font="italic" size="8.5">{standing_orders}</text>

    <repeat each="armies">
      <table above="4" size="8.5">
        <head>
          <row gap="20">
            <repeat each="camps">
              <column>
                <text font="bold" size="12" shrink="8">{name}</text>
                <row pad="0 0 1 0" rules="0 0 0.7 0" font="italic" valign="bottom">
                  <text shrink="6"><span if="role">{role} · </span>{engaged} units<span if="simon">, {stands} stands</span></text>
                  <text width="34" align="center"><span if="simon">stands</span></text>
                  <text width="76">fragility</text>
                </row>
              </column>
            </repeat>
          </row>
        </head>
        <repeat each="pairs">
          <row gap="20" valign="middle">
            <repeat each="units">
              <row if="id" pad="0.8 0" rules="0 0 0.3 0" rule-shade="40" valign="middle" leading="1.1">
                <text width="27" font="bold" shrink="3" pad="0 2 0 0">{id}</text>
                <part name="symbol" width="14" height="7" pad="0 3 0 0"/>
                <text shrink="7">{name} <span font="italic">{commander}</span><span if="hits"> · {hits} hits</span><span if="sector"> · sector {sector}</span></text>
                <text width="34" align="center"><span if="simon">{stands}</span></text>
                <text width="76" shrink="6.5">{fragility} {class} <span if="today" font="italic">({today})</span></text>
              </row>
              <column unless="id"/>
            </repeat>
          </row>
        </repeat>
      </table>
    </repeat>

    <column if="arrivals" above="14" keep="together">
      <text font="bold" size="12" keep="next">Arrivals</text>
      <repeat each="arrivals">
        <row above="2.5" gap="4">
          <text width="48" font="bold" shrink="7">{when}</text>
          <text><span font="bold-italic">{side}.</span> {text}</text>
        </row>
      </repeat>
    </column>

    <text if="grid" above="14" font="bold" size="12" keep="next">The sectors</text>
    <row if="grid" above="3" gap="16" keep="together">
      <part name="grid" width="336" height="190" size="8.5"/>
      <column size="9">
        <table if="piles" columns="* 28 22 18 30">
          <head>
            <row font="italic" size="8.5" rules="0 0 0.7 0" align="center">
              <text align="left">Pile</text><text>sector</text><text>cards</text><text>call</text><text>on road</text>
            </row>
          </head>
          <repeat each="piles">
            <row pad="1 0" rules="0 0 0.3 0" rule-shade="40" align="center">
              <text align="left" shrink="6">{side}</text>
              <text shrink="5">{sector} {direction}</text><text>{cards}</text><text shrink="5">{die}</text><text>{marching}</text>
            </row>
          </repeat>
        </table>
        <text above="6" font="italic" size="8.5" shade="75">
          North is up. A dashed line is a road, a zigzag a barrier, and grey is impassable.
          <span if="piles">The defender’s piles are black.</span>
        </text>
      </column>
    </row>
  </body>

  <rest unless="plan" above="14">
    <row gap="8" valign="baseline">
      <text width="fit" font="bold" size="12">The field</text>
      <text font="italic" size="8.5" shade="75">room for a sketch, or enter layout for a plan</text>
    </row>
    <column above="3" height="rest" rules="0.5"/>
  </rest>

  <footer above="10">
    <row gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">{battle} · setting up · page {page} of {pages}</text>
      <text width="fit">Piles and fragility after Lone Warrior 106</text>
    </row>
  </footer>
</form>
