<?xml version="1.0" encoding="UTF-8"?>
<!--
  The armies stand below, in the manner of this example. After a change, run: halfbound check

  <side name="French">
    <formation name="1st Division" commander="Morand">
      <unit id="F1" name="1st Brigade" stands="5"/>
      <unit id="F2" name="Hussars" commander="Lasalle" arm="cavalry" stands="3" class="veteran"/>
      <unit id="FA1" name="Foot Battery" arm="artillery"/>
    </formation>
  </side>
  <side name="British">
    <unit id="B1" name="Guards" stands="4" class="elite"/>
  </side>
-->
<scenario format="1">

</scenario>
