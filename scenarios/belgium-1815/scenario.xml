<?xml version="1.0" encoding="UTF-8"?>
<!-- Made from the three sheets beside it: see docs/making-campaigns.md. The armies are our own
     sketch of those of 1815, in round numbers, with several divisions to some of the units. -->
<scenario format="1" title="Belgium, 1815" start="1815-06-15">
  <about>Napoleon marches on Brussels. A small campaign made from spreadsheets, which are there to copy.</about>
  <side name="French" home="Maubeuge">
    <force id="FF1" name="Left Wing" at="Maubeuge">
      <leader name="Ney"/>
      <formation name="I Corps">
        <unit id="F1" name="Quiot&apos;s Division" arm="infantry" stands="4" class="seasoned" men="11000"/>
        <unit id="F2" name="Marcognet&apos;s Division" arm="infantry" stands="4" class="seasoned" men="10500"/>
        <unit id="F3" name="I Corps Artillery" arm="artillery" class="seasoned" guns="46"/>
      </formation>
      <formation name="II Corps">
        <unit id="F4" name="Foy&apos;s Division" arm="infantry" stands="5" class="veteran" men="12000"/>
        <unit id="F5" name="Jérôme&apos;s Division" arm="infantry" stands="6" class="seasoned" men="12000"/>
        <unit id="F6" name="Piré&apos;s Lancers" arm="cavalry" stands="3" class="veteran" men="4500"/>
      </formation>
    </force>
    <force id="FF2" name="Reserve" at="Beaumont">
      <leader name="Napoleon"/>
      <formation name="Guard">
        <unit id="F7" name="Old Guard" arm="infantry" stands="4" class="elite" men="9000"/>
        <unit id="F8" name="Young Guard" arm="infantry" stands="3" class="veteran" men="5500"/>
        <unit id="F9" name="Guard Cavalry" arm="cavalry" stands="3" class="elite" men="4000"/>
        <unit id="F10" name="Guard Artillery" arm="artillery" class="elite" guns="96"/>
      </formation>
      <formation name="VI Corps">
        <unit id="F11" name="Simmer&apos;s Division" arm="infantry" stands="5" class="seasoned" men="11000"/>
        <unit id="F12" name="Milhaud&apos;s Cuirassiers" arm="cavalry" stands="4" class="veteran" men="6500"/>
      </formation>
    </force>
    <force id="FF3" name="Right Wing" at="Philippeville">
      <leader name="Grouchy"/>
      <formation name="III Corps">
        <unit id="F13" name="Habert&apos;s Division" arm="infantry" stands="6" class="seasoned" men="17000"/>
        <unit id="F14" name="III Corps Artillery" arm="artillery" class="seasoned" guns="38"/>
      </formation>
      <formation name="IV Corps">
        <unit id="F15" name="Vichery&apos;s Division" arm="infantry" stands="6" class="seasoned" men="15000"/>
        <unit id="F16" name="Exelmans&apos;s Dragoons" arm="cavalry" stands="4" class="seasoned" men="6000"/>
      </formation>
    </force>
  </side>
  <side name="Allied" home="Brussels">
    <force id="AF1" name="Reserve" at="Brussels">
      <leader name="Wellington"/>
      <formation name="Reserve">
        <unit id="A1" name="Picton&apos;s Division" arm="infantry" stands="6" class="veteran" men="12000"/>
        <unit id="A2" name="Brunswickers" arm="infantry" stands="3" class="green" men="6500"/>
        <unit id="A3" name="Reserve Artillery" arm="artillery" class="veteran" guns="64"/>
      </formation>
    </force>
    <force id="AF2" name="Orange&apos;s Corps" at="Braine-le-Comte">
      <leader name="Orange"/>
      <formation name="I Corps">
        <unit id="A4" name="Cooke&apos;s Guards" arm="infantry" stands="3" class="elite" men="4000"/>
        <unit id="A5" name="Alten&apos;s Division" arm="infantry" stands="4" class="seasoned" men="7000"/>
        <unit id="A6" name="Perponcher&apos;s Division" arm="infantry" stands="6" class="green" men="14000"/>
      </formation>
    </force>
    <force id="AF3" name="Hill&apos;s Corps" at="Ath">
      <leader name="Hill"/>
      <formation name="II Corps">
        <unit id="A7" name="Clinton&apos;s Division" arm="infantry" stands="6" class="seasoned" men="14000"/>
        <unit id="A8" name="Uxbridge&apos;s Cavalry" arm="cavalry" stands="5" class="seasoned" men="10000"/>
      </formation>
    </force>
    <force id="AF4" name="Zieten&apos;s Corps" at="Charleroi">
      <leader name="Zieten"/>
      <formation name="Prussian I Corps">
        <unit id="A9" name="Steinmetz&apos;s Brigade" arm="infantry" stands="6" class="seasoned" men="14000"/>
        <unit id="A10" name="Jagow&apos;s Brigade" arm="infantry" stands="6" class="green" men="13000"/>
        <unit id="A11" name="Zieten&apos;s Artillery" arm="artillery" class="seasoned" guns="80"/>
      </formation>
    </force>
    <force id="AF5" name="Army of the Rhine" at="Namur">
      <leader name="Blücher"/>
      <formation name="Prussian II Corps">
        <unit id="A12" name="Tippelskirch&apos;s Brigade" arm="infantry" stands="6" class="seasoned" men="14000"/>
        <unit id="A13" name="Brause&apos;s Brigade" arm="infantry" stands="6" class="green" men="12000"/>
        <unit id="A14" name="Sohr&apos;s Hussars" arm="cavalry" stands="3" class="seasoned" men="4500"/>
      </formation>
    </force>
  </side>
  <map columns="16" rows="13" km="8" centre="50.54N,4.35E">
    <river name="Sambre" at="50.2642N,3.9858E 50.2942N,4.1358E 50.3242N,4.3058E 50.3942N,4.4558E 50.4242N,4.6358E 50.4342N,4.7658E 50.4542N,4.8858E"/>
    <river name="Meuse" at="49.9842N,4.7158E 50.1242N,4.8458E 50.2442N,4.9258E 50.3642N,4.8858E 50.4542N,4.8858E 50.4742N,5.1158E 50.5042N,5.4158E"/>
    <river name="Dyle" at="50.5942N,4.4658E 50.6442N,4.5858E 50.7042N,4.6158E 50.7842N,4.6558E 50.8642N,4.7158E 50.9642N,4.6758E"/>
    <road at="50.24N,4.24E 50.41N,4.44E 50.57N,4.45E 50.71N,4.4E 50.85N,4.35E"/>
    <road at="50.6N,4.33E 50.57N,4.45E 50.51N,4.57E 50.47N,4.87E"/>
    <road at="50.28N,3.97E 50.45N,3.95E 50.61N,4.14E 50.73N,4.24E 50.85N,4.35E 50.88N,4.7E"/>
    <town name="Brussels" at="50.85N,4.35E" holder="Allied"/>
    <town name="Louvain" at="50.88N,4.7E" holder="Allied"/>
    <town name="Halle" at="50.73N,4.24E" holder="Allied"/>
    <town name="Waterloo" at="50.71N,4.4E" holder="Allied"/>
    <town name="Wavre" at="50.72N,4.6E" holder="Allied"/>
    <town name="Ath" at="50.63N,3.78E" holder="Allied"/>
    <town name="Braine-le-Comte" at="50.61N,4.14E" holder="Allied"/>
    <town name="Nivelles" at="50.6N,4.33E" holder="Allied"/>
    <town name="Quatre Bras" at="50.57N,4.45E" holder="Allied"/>
    <town name="Gembloux" at="50.56N,4.69E" holder="Allied"/>
    <town name="Ligny" at="50.51N,4.57E" holder="Allied"/>
    <town name="Namur" at="50.47N,4.87E" holder="Allied"/>
    <town name="Mons" at="50.45N,3.95E" holder="Allied"/>
    <town name="Charleroi" at="50.41N,4.44E" holder="Allied"/>
    <town name="Thuin" at="50.34N,4.29E" holder="Allied"/>
    <town name="Dinant" at="50.26N,4.91E" holder="Allied"/>
    <town name="Maubeuge" at="50.28N,3.97E" holder="French"/>
    <town name="Beaumont" at="50.24N,4.24E" holder="French"/>
    <town name="Philippeville" at="50.2N,4.54E" holder="French"/>
  </map>
  <victory winner="French" result="the enemy has no army left">
    <no-forces side="Allied"/>
  </victory>
  <victory winner="French" result="every objective is taken">
    <holds side="French" town="Brussels"/>
    <holds side="French" town="Namur"/>
    <holds side="French" town="Maubeuge"/>
    <holds side="French" town="Philippeville"/>
  </victory>
  <victory winner="Allied" result="the enemy has no army left">
    <no-forces side="French"/>
  </victory>
  <victory winner="Allied" result="every objective is taken">
    <holds side="Allied" town="Brussels"/>
    <holds side="Allied" town="Namur"/>
    <holds side="Allied" town="Maubeuge"/>
    <holds side="Allied" town="Philippeville"/>
  </victory>

</scenario>
