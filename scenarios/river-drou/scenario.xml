<?xml version="1.0" encoding="UTF-8"?>
<!--
  The battle in Wally Simon's article in PW Review, June 1998.

  His: four French divisions attack three British, of about four brigades each, across a river with
  three bridges. There are two towns, one called Stim. The French left has four brigades and 19
  stands. Colonel Hubig's 2nd Brigade, of five stands, holds the middle bridge.

  Ours: every other name, the other brigades' stands, the classes, and a battery for each division.

  To lay it out: run the river the length of the table, with a bridge in the middle and one toward
  each end. Put Stim behind the bridge on the French left and the other town behind the far one.
  The British deploy along their bank; the French come on from their own edge and move first.
-->
<scenario format="1" title="The River Drou">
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
</scenario>
