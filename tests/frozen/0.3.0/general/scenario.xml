<?xml version="1.0" encoding="UTF-8"?>
<!--
  The battle in Wally Simon's article in PW Review, June 1998.

  His: four French divisions attack three British, of about four brigades each, across a river with
  three bridges. There are two towns, one called Stim. The French left has four brigades and 19
  stands. Colonel Hubig's 2nd Brigade, of five stands, holds the middle bridge.

  Ours: every other name, the other brigades' stands, the classes, and a battery for each division.

  The table plan and its objectives are ours too: halfbound print setup draws it.
  The French move first.
-->
<scenario format="2" title="The River Drou">
  <about>Wally Simon's battle: four French divisions against three British, for three bridges.</about>

  <side name="French">
    <formation name="1st Division" commander="Morand">
      <unit id="F1"  name="1st Brigade"   commander="Bonnamy"   arm="infantry" stands="5"/>
      <unit id="F2"  name="2nd Brigade"   commander="Gratien"   arm="infantry" stands="5"/>
      <unit id="F3"  name="3rd Brigade"   commander="Lacour"    arm="infantry" stands="5" class="green"/>
      <unit id="F4"  name="Light Brigade" commander="Dalton"    arm="infantry" stands="4" class="veteran"/>
      <unit id="FA1" name="1st Battery"   arm="artillery"/>
    </formation>
    <formation name="2nd Division" commander="Friant">
      <unit id="F5"  name="1st Brigade"   commander="Dufour"    arm="infantry" stands="5"/>
      <unit id="F6"  name="2nd Brigade"   commander="Grandeau"  arm="infantry" stands="4"/>
      <unit id="F7"  name="3rd Brigade"   commander="Barbanègre" arm="infantry" stands="4"/>
      <unit id="F8"  name="Grenadiers"    commander="Conroux"   arm="infantry" stands="3" class="elite"/>
      <unit id="FA2" name="2nd Battery"   arm="artillery"/>
    </formation>
    <formation name="3rd Division" commander="Gudin">
      <unit id="F9"  name="1st Brigade"   commander="Leclerc"   arm="infantry" stands="6"/>
      <unit id="F10" name="2nd Brigade"   commander="Gérard"    arm="infantry" stands="4"/>
      <unit id="F11" name="3rd Brigade"   commander="Petit"     arm="infantry" stands="4"/>
      <unit id="F12" name="Conscripts"    commander="Boyer"     arm="infantry" stands="6" class="green"/>
      <unit id="FA3" name="3rd Battery"   arm="artillery"/>
    </formation>
    <formation name="Cavalry Division" commander="Murat">
      <unit id="F13" name="Cuirassiers"   commander="d’Hautpoul" arm="cavalry" stands="4"/>
      <unit id="F14" name="Dragoons"      commander="Milhaud"   arm="cavalry" stands="4"/>
      <unit id="F15" name="Hussars"       commander="Lasalle"   arm="cavalry" stands="3" class="veteran"/>
      <unit id="F16" name="Chasseurs"     commander="Pajol"     arm="cavalry" stands="3"/>
      <unit id="FA4" name="Horse Battery" arm="artillery"/>
    </formation>
  </side>

  <side name="British">
    <formation name="Centre Division" commander="Picton">
      <unit id="B1"  name="1st Brigade"   commander="Kempt"     arm="infantry" stands="4"/>
      <unit id="B2"  name="2nd Brigade"   commander="Hubig"     arm="infantry" stands="5"/>
      <unit id="B3"  name="Highlanders"   commander="Pack"      arm="infantry" stands="4" class="veteran"/>
      <unit id="B4"  name="Light Dragoons" commander="Vandeleur" arm="cavalry" stands="3"/>
      <unit id="BA1" name="A Battery"     arm="artillery"/>
    </formation>
    <formation name="Right Division" commander="Hill">
      <unit id="B5"  name="Guards"        commander="Byng"      arm="infantry" stands="4" class="elite"/>
      <unit id="B6"  name="3rd Brigade"   commander="Halkett"   arm="infantry" stands="5"/>
      <unit id="B7"  name="4th Brigade"   commander="Lambert"   arm="infantry" stands="4"/>
      <unit id="B8"  name="Militia"       commander="Best"      arm="infantry" stands="4" class="green"/>
      <unit id="BA2" name="B Battery"     arm="artillery"/>
    </formation>
    <formation name="Left Division" commander="Cole">
      <unit id="B9"  name="5th Brigade"   commander="Anson"     arm="infantry" stands="5"/>
      <unit id="B10" name="Fusiliers"     commander="Myers"     arm="infantry" stands="4" class="veteran"/>
      <unit id="B11" name="6th Brigade"   commander="Adam"      arm="infantry" stands="4"/>
      <unit id="B12" name="Heavy Dragoons" commander="Ponsonby" arm="cavalry" stands="3"/>
      <unit id="BA3" name="C Battery"     arm="artillery"/>
    </formation>
  </side>

  <plan name="The Three Bridges">
    <about>The river can be crossed only at the bridges. Stim stands behind the one on the French left.</about>
    <hill name="Windmill Ridge" at="26,7 32,4 41,4.5 47,7 44,11 36,10.5 29,11"/>
    <hill name="The Knoll" at="42,34 46,31 52,32 53,36 48,38 44,37.5"/>
    <wood name="Stim Wood" at="1,3 6,1.5 9,4 7,8 2,8.5"/>
    <wood at="19,31 24,29.5 28,32 26,36 21,36"/>
    <wood name="Alder Copse" at="47,14 51,13 54,16 51,19 47,18"/>
    <town name="Stim" objective="yes" label="20,15" at="8,11 15,10 17,14 16,18 9,18"/>
    <town name="Aubel" objective="yes" label="68,8" at="57,10 64,9.5 66,14 64,17.5 58,17"/>
    <river name="River Drou" label="24,27.5" at="0,25 6,23.5 13,23 24,24.5 36,23 48,24.5 61,22.5 67,23 72,25"/>
    <road at="14,0 12.5,7 12.5,14 13,23 12,34 14,48"/>
    <road at="52,0 50,8 42,13 37,17 36,23 35,34 36,48"/>
    <road at="62,0 61,7 61.5,13.5 61,22.5 62,35 59,48"/>
    <bridge name="Stim Bridge" objective="yes" label="6.5,27.5" at="13,23"/>
    <bridge name="Middle Bridge" objective="yes" label="43,20.5" at="36,23"/>
    <bridge name="Aubel Bridge" objective="yes" label="67,27.5" at="61,22.5"/>
    <defender label="21,3" at="1,1 71,1 71,20 1,20"/>
    <attacker label="24,44" at="1,40 71,40 71,47 1,47"/>
  </plan>
</scenario>
