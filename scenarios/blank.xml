<?xml version="1.0" encoding="UTF-8"?>
<!--
  The armies stand below, in the manner of this example. After a change, run: halfbound check

  <side name="Ruritania">
    <formation name="1st Division" commander="Sapt">
      <unit id="Ru1" name="1st Brigade" stands="5"/>
      <unit id="Ru2" name="Hussars" commander="Hentzau" arm="cavalry" stands="3" class="veteran"/>
      <unit id="Ru3" name="Foot Battery" arm="artillery"/>
    </formation>
  </side>
  <side name="Graustark">
    <unit id="Gr1" name="Guards" stands="4" class="elite"/>
  </side>
-->
<scenario format="1">

</scenario>
