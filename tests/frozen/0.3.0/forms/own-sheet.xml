<?xml version="1.0" encoding="UTF-8"?>
<!-- The data sheet that is written on at the table, under the player's own rules. -->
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
    <table columns="25 14 * 150 42 130 62">
      <head>
        <row valign="bottom" font="italic" size="7.5" align="center" pad="0 0 1 0">
          <text align="left" pad="0 0 0 2">Unit</text>
          <column/>
          <column/>
          <text align="left" pad="0 0 0 3">Profile</text>
          <text align="left" pad="0 0 0 3">Class</text>
          <text align="left" pad="0 0 0 3">Hits</text>
          <text align="left" pad="0 0 0 3">State</text>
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
            <table columns="25 14 * 150 42 130 62">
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
                <row height="21" valign="middle" shrink="5.5" leading="1.05" rules="0 0 0.3 0" rule-shade="55">
                  <text font="bold" shrink="3" pad="0 1.5 0 2">{id}</text>
                  <part name="symbol" height="7" pad="0 3 0 0"/>
                  <text pad="1 0" size="9.5">{name} <span if="telling_nation">({telling_nation}) </span><span if="commander" font="italic">{commander}</span></text>
                  <text size="8.5" shrink="8" pad="1 3">{stats_in_words}</text>
                  <text font="italic" pad="0 0 0 3">{class}</text>
                  <part name="own-boxes" height="12" pad="0 4 0 3"/>
                  <text font="bold" pad="0 0 0 3" rules="0 0 0 0.3"><span if="destroyed">destroyed</span><span unless="destroyed">{state}</span></text>
                </row>
              </repeat>
            </table>
          </repeat>
        </table>
      </repeat>
    </table>
  </body>

  <footer above="5" size="7.8" leading="1.17">
    <text>Type <span font="bold">hit {first_id} 2</span> for two hits, <span font="bold">hit {first_id} -1</span> to rally one off,
      <span font="bold">state {first_id} shaken</span> for a state, and <span font="bold">admin</span> when a side has had its turn.</text>
    <row above="4" gap="10" pad="2 0 0 0" rules="0.4 0 0 0" font="italic" size="7.5" shade="75">
      <text height="10" shrink="4.5">{battle}<span if="date"> · {date}</span> · data sheet · page {page} of {pages}</text>
    </row>
  </footer>
</form>
