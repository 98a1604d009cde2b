<?xml version="1.0" encoding="UTF-8"?>
<!-- Every table plan, two to a page, to choose from or to keep beside the table. -->
<form format="1" margins="26 34 22 22mm" size="9.5">
  <body>
    <repeat each="plans">
      <row above="9" gap="8" valign="baseline" keep="next">
        <text font="bold" size="14" shrink="8">{plan.name}</text>
        <text width="fit" font="italic"><span if="plan.faces">{plan.type} {plan.number} · d10: {plan.faces} · </span>{plan.size}</text>
      </row>
      <text if="plan.about" keep="next" size="9" leading="1.15">{plan.about}</text>
      <part name="plan" height="304" size="8"/>
    </repeat>
  </body>

  <footer above="4">
    <part name="legend" size="7.5"/>
    <row above="5" gap="10" pad="3 0 0 0" rules="0.4 0 0 0" font="italic" size="8" shade="75">
      <text height="11" shrink="4.5">Table plans · page {page} of {pages}</text>
      <text width="fit">The 1813 campaign’s own plans are lost: none of these is its author’s</text>
    </row>
  </footer>
</form>
