<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Ford">
  <side name="French">
    <formation name="Foot Division">
      <formation name="Left Wing">
        <unit id="F1" name="Line" stands="6"/>
      </formation>
      <unit id="F2" name="Recruits" stands="3" class="green"/>
      <unit id="FA1" name="Foot Guns" arm="artillery" ammo="2"/>
    </formation>
    <formation name="Horse Division">
      <unit id="F3" name="Cuirassiers" commander="d’Hautpoul" arm="cavalry" stands="4"/>
      <unit id="F4" name="Dragoons" arm="cavalry" stands="4"/>
    </formation>
  </side>
  <side name="British">
    <unit id="B1" name="Guards" stands="4" class="elite"/>
    <unit id="B2" name="2nd Brigade" commander="Hubig" stands="5" hits="10"/>
    <unit id="BA1" name="Royal Guns" arm="artillery"/>
  </side>
</scenario>
