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
<scenario format="3">
  <side name="Red" home="Aton">
    <force id="RF1" name="Red at Aton" at="Aton">
      <unit id="R1" name="a" men="500"/>
    </force>
  </side>
  <side name="Blue" home="Bury">
    <force id="BF1" name="Blue at Bury" at="Bury">
      <unit id="B1" name="b" men="400"/>
    </force>
  </side>
  <map columns="20" rows="14" km="5" centre="52.27N,1.5W">
    <river name="Wye" at="52.0301N,1.9901W 52.4901N,0.9901W"/>
    <town name="Aton" at="52.04N,2W" holder="Red"/>
    <town name="Bury" at="52.5N,1W" holder="Blue"/>
  </map>
  <victory winner="Red" result="the enemy has no army left">
    <no-forces side="Blue"/>
  </victory>
  <victory winner="Blue" result="the enemy has no army left">
    <no-forces side="Red"/>
  </victory>

</scenario>
