<?xml version="1.0" encoding="UTF-8"?>
<!-- A river runs down between columns 6 and 7, through the hexes of column 6. -->
<scenario format="1" title="The Marches" start="1745-05-01">
  <side name="Red" home="Redcastle">
    <force id="R1" name="The King's Army" at="Redcastle" food="12">
      <leader name="The King" activation="+2" prize="yes" general="yes"/>
      <unit id="R1A" name="Foot Guards" men="600"/>
      <unit id="R1B" name="Fusiliers" men="400"/>
    </force>
    <force id="R2" name="The Horse" at="0207" food="6">
      <unit id="R2A" name="Dragoons" arm="cavalry" men="300"/>
    </force>
  </side>
  <side name="Blue" home="Blueport">
    <force id="B1" name="The Rebels" at="Blueport">
      <leader name="The Pretender" general="yes"/>
      <unit id="B1A" name="Clansmen" men="500"/>
    </force>
    <force id="B2" name="The Islesmen" at="1109">
      <unit id="B2A" name="Oarsmen" men="300"/>
    </force>
  </side>
  <map columns="12" rows="10">
    <river name="Tweed" at="6.2,0 6.2,5 6.2,11"/>
    <sea name="The Firth" at="8.5,0 13,0 13,2.2 8.5,2.2"/>
    <zone name="West" side="Red" at="0,0 6.5,0 6.5,12 0,12"/>
    <zone name="East" side="Blue" at="6.5,0 14,0 14,12 6.5,12"/>
    <town name="Redcastle" at="0204" holder="Red"/>
    <town name="Ford" at="0604" holder="Red"/>
    <town name="Blueport" at="1105" holder="Blue"/>
    <spot name="Moor" at="0906"/>
  </map>
  <strategy side="Red" name="Straight on" muster="Redcastle" route="Ford, Blueport"/>
  <strategy side="Red" name="By the moor" muster="Ford" route="Moor, Blueport" partial="yes"/>
  <strategy side="Red" name="Hold the ford" muster="Ford" route="Ford"/>
  <strategy side="Blue" name="Stay at home" muster="Blueport" route="Blueport"/>
  <strategy side="Blue" name="Meet them" muster="Blueport" route="Moor"/>
  <strategy side="Blue" name="Take the ford" muster="Moor" route="Ford"/>
  <victory winner="Red" result="the rising is put down"><holds side="Red" town="Blueport"/></victory>
</scenario>
