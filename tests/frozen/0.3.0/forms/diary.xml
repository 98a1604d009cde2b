<?xml version="1.0" encoding="UTF-8"?>
<!-- The diary's title page and contents. Its chapters have forms of their own. -->
<form format="2" margins="30 34 26 22mm" squeeze="25" size="11">
  <body>
    <column above="30" pad="20 0 22 0" rules="1.6 0" align="center">
      <text font="italic" size="14">The diary of</text>
      <text above="4" font="bold" size="38" shrink="20" leading="1.15">{title}</text>
      <text if="span" above="8" size="13">{span}</text>
      <text if="result" above="4" font="bold-italic" size="13">The end<span if="winner">, won by the {winner} side</span>: {result}</text>
    </column>
    <text if="about" above="14" pad="0 40" font="italic" align="center" leading="1.35">{about}</text>
    <text if="summary" above="14" pad="0 24" leading="1.35">{summary}</text>

    <table above="26" pad="0 60" columns="* 42 42 42 42 56" size="10" align="center">
      <head>
        <row pad="1.5 0" rules="0 0 0.7 0" font="italic">
          <column/><text>won</text><text>drawn</text><text>lost</text><text>units</text><text>units lost</text>
        </row>
      </head>
      <repeat each="scores">
        <row pad="2 0" rules="0 0 0.3 0" rule-shade="40">
          <text align="left" font="bold" shrink="7">{side}</text>
          <text>{won}</text><text>{drawn}</text><text>{lost}</text><text>{raised}</text><text>{gone}</text>
        </row>
      </repeat>
    </table>

    <text above="34" font="bold" size="15" pad="0 0 3 0" rules="0 0 0.7 0" keep="next">{heading}</text>
    <repeat each="chapters">
      <row link="chapter" pad="3 0" gap="10" rules="0 0 0.3 0" rule-shade="40" valign="baseline">
        <text size="10"><span font="bold">{heading}.</span> <span font="italic">{gist}</span></text>
        <text width="fit" size="10" shrink="7">{date}</text>
        <text width="30" align="right" font="bold">{folio}</text>
      </row>
    </repeat>
  </body>
</form>
