<?xml version="1.0" encoding="UTF-8"?>
<!--
  After Rich Barbuto, "Texas Revolution", in his column Going It Alone, MWAN 102 (1999).

  The author's: both armies, down to the last company and gun; the twelve towns, their food and their
  zones; the reinforcements; and the scale of victory.

  Ours: the map, since his is lost; where each brigade starts and which has Santa Anna; the two homes;
  and whatever is marked [H], a house value, or [R], our reading of an unclear passage.
-->
<scenario format="3" title="The Texas Revolution" start="1836-01-04">
  <about>Santa Anna has six weeks of food and a year to take twelve towns, while the Texans gather.</about>

  <!-- Each brigade carries six weeks' food. -->
  <side name="Mexican" home="Matamoros">
    <force id="M1" name="1st Infantry Brigade" at="Laredo" food="60">
      <leader name="Santa Anna" prize="yes"/>
      <unit id="M1A" name="Aldama Permanente Battalion" men="400"/>
      <unit id="M1B" name="Guerrero Permanente Battalion" men="400"/>
      <unit id="M1C" name="Tres Villas Activo Battalion" men="200" class="green"/>
      <unit id="M1D" name="1st Brigade Battery" arm="artillery" guns="4"/>
    </force>
    <force id="M2" name="2nd Infantry Brigade" at="Laredo" food="60">
      <unit id="M2A" name="Jiménez Permanente Battalion" men="270"/>
      <unit id="M2B" name="Matamoros Permanente Battalion" men="270"/>
      <unit id="M2C" name="Guadalajara Activo Battalion" men="420"/>
      <unit id="M2D" name="2nd Brigade Battery" arm="artillery" guns="4"/>
    </force>
    <force id="M3" name="3rd Infantry Brigade" at="Matamoros" food="60">
      <unit id="M3A" name="Querétaro Activo Battalion" men="370"/>
      <unit id="M3B" name="1st Toluca Activo Battalion" men="320"/>
      <unit id="M3C" name="Yucatán Activo Battalion" men="300"/>
      <unit id="M3D" name="3rd Brigade Battery" arm="artillery" guns="4"/>
    </force>
    <!-- [R] The article totals this brigade at 950, but its battalions make 850. -->
    <force id="M4" name="4th Infantry Brigade" at="Mier" food="48">
      <unit id="M4A" name="Guanajuato Activo Battalion" men="400"/>
      <unit id="M4B" name="San Luis Potosí Activo Battalion" men="450"/>
      <unit id="M4C" name="4th Brigade Battery" arm="artillery" guns="4"/>
    </force>
    <force id="M5" name="5th Infantry Brigade" at="Mier" food="48">
      <unit id="M5A" name="Morelos Permanente Battalion" men="300"/>
      <unit id="M5B" name="Zapadores Battalion" men="200" class="elite"/>
      <unit id="M5C" name="1st México Activo Battalion" men="350"/>
      <unit id="M5D" name="5th Brigade Battery" arm="artillery" guns="4"/>
    </force>
    <!-- [R] The presidials are veterans, for their long service on the frontier. -->
    <force id="M6" name="1st Cavalry Brigade" at="Laredo" food="18">
      <unit id="M6A" name="Dolores Permanente Regiment" arm="cavalry" men="290"/>
      <unit id="M6B" name="Rio Grande Presidial Company" arm="cavalry" men="60" class="veteran"/>
    </force>
    <force id="M7" name="2nd Cavalry Brigade" at="Mier" food="18">
      <unit id="M7A" name="Tampico Permanente Regiment" arm="cavalry" men="250"/>
      <unit id="M7B" name="San Luis Potosí Auxiliary Troop" arm="cavalry" men="40"/>
      <unit id="M7C" name="Bajío Auxiliary Troop" arm="cavalry" men="30"/>
    </force>
    <force id="M8" name="3rd Cavalry Brigade" at="Matamoros" food="24">
      <unit id="M8A" name="Cuautla Permanente Regiment" arm="cavalry" men="180"/>
      <unit id="M8B" name="Guanajuato Activo Regiment" arm="cavalry" men="180"/>
    </force>
  </side>

  <!--
    [H] The quality, for the article makes the Texans the better fighters without saying by how much.
        It tells heavily, since a storm needs four to one: at 105 the Texans win four wars in five, and
        at 101, the least that leaves them better, two in three.
    [H] They carry no food at the start. The names of their units are ours.
  -->
  <side name="Texan" home="Nacogdoches" quality="101">
    <force id="G1" name="San Patricio Garrison" at="San Patricio" garrison="yes">
      <unit id="G1A" name="San Patricio Militia" men="25"/>
      <unit id="G1B" name="San Patricio Light Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G2" name="Refugio Garrison" at="Refugio" garrison="yes">
      <unit id="G2A" name="Refugio Militia" men="50"/>
      <unit id="G2B" name="Refugio Light Gun" arm="artillery" guns="1" garrison="yes"/>
    </force>
    <force id="G3" name="San Antonio Garrison" at="San Antonio" garrison="yes">
      <unit id="G3A" name="San Antonio Militia" men="50"/>
      <unit id="G3B" name="San Antonio Light Guns" arm="artillery" guns="4" garrison="yes"/>
      <unit id="G3C" name="San Antonio Medium Guns" arm="artillery" guns="4" garrison="yes"/>
      <unit id="G3D" name="San Antonio Heavy Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G4" name="Goliad Garrison" at="Goliad" garrison="yes">
      <unit id="G4A" name="Goliad Militia" men="50"/>
      <unit id="G4B" name="Goliad Light Guns" arm="artillery" guns="2" garrison="yes"/>
      <unit id="G4C" name="Goliad Medium Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G5" name="Gonzales Garrison" at="Gonzales" garrison="yes">
      <unit id="G5A" name="Gonzales Militia" men="50"/>
    </force>
    <force id="G6" name="Bastrop Garrison" at="Bastrop" garrison="yes">
      <unit id="G6A" name="Bastrop Militia" men="25"/>
    </force>
    <force id="G7" name="Matagorda Garrison" at="Matagorda" garrison="yes">
      <unit id="G7A" name="Matagorda Militia" men="25"/>
      <unit id="G7B" name="Matagorda Light Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G8" name="Brazoria Garrison" at="Brazoria" garrison="yes">
      <unit id="G8A" name="Brazoria Militia" men="50"/>
      <unit id="G8B" name="Brazoria Light Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G9" name="Washington Garrison" at="Washington-on-Brazos" garrison="yes">
      <unit id="G9A" name="Washington Militia" men="50"/>
      <unit id="G9B" name="Washington Light Guns" arm="artillery" guns="2" garrison="yes"/>
      <unit id="G9C" name="Washington Medium Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G10" name="Harrisburg Garrison" at="Harrisburg" garrison="yes">
      <unit id="G10A" name="Harrisburg Militia" men="25"/>
    </force>
    <force id="G11" name="Anahuac Garrison" at="Anahuac" garrison="yes">
      <unit id="G11A" name="Anahuac Militia" men="25"/>
      <unit id="G11B" name="Anahuac Light Guns" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="G12" name="Nacogdoches Garrison" at="Nacogdoches" garrison="yes">
      <unit id="G12A" name="Nacogdoches Militia" men="25"/>
      <unit id="G12B" name="Nacogdoches Light Guns" arm="artillery" guns="4" garrison="yes"/>
      <unit id="G12C" name="Nacogdoches Medium Guns" arm="artillery" guns="4" garrison="yes"/>
    </force>

    <force id="T1" name="San Patricio Field Force" at="San Patricio">
      <unit id="T1A" name="San Patricio Rifles" men="150"/>
    </force>
    <force id="T2" name="Refugio Field Force" at="Refugio">
      <unit id="T2A" name="Refugio Rifles" men="100"/>
    </force>
    <force id="T3" name="San Antonio Field Force" at="San Antonio">
      <unit id="T3A" name="San Antonio Rifles" men="150"/>
      <unit id="T3B" name="San Antonio Field Guns" arm="artillery" guns="2"/>
    </force>
    <force id="T4" name="Goliad Field Force" at="Goliad">
      <unit id="T4A" name="Goliad Rifles" men="100"/>
      <unit id="T4B" name="Goliad Mounted Rifles" arm="cavalry" men="100"/>
      <unit id="T4C" name="Goliad Field Guns" arm="artillery" guns="2"/>
    </force>
    <force id="T5" name="Gonzales Field Force" at="Gonzales">
      <unit id="T5A" name="Gonzales Rifles" men="100"/>
    </force>
    <force id="T6" name="Bastrop Field Force" at="Bastrop">
      <unit id="T6A" name="Bastrop Rifles" men="100"/>
    </force>
    <force id="T7" name="Matagorda Field Force" at="Matagorda">
      <unit id="T7A" name="Matagorda Rifles" men="150"/>
    </force>
    <force id="T8" name="Brazoria Field Force" at="Brazoria">
      <unit id="T8A" name="Brazoria Rifles" men="200"/>
      <unit id="T8B" name="Brazoria Field Guns" arm="artillery" guns="2"/>
    </force>
    <force id="T9" name="Washington Field Force" at="Washington-on-Brazos">
      <unit id="T9A" name="Washington Rifles" men="150"/>
    </force>
    <force id="T10" name="Harrisburg Field Force" at="Harrisburg">
      <unit id="T10A" name="Harrisburg Rifles" men="100"/>
    </force>
    <force id="T11" name="Anahuac Field Force" at="Anahuac">
      <unit id="T11A" name="Anahuac Rifles" men="100"/>
    </force>
    <force id="T12" name="Nacogdoches Field Force" at="Nacogdoches">
      <unit id="T12A" name="Nacogdoches Rifles" men="150"/>
    </force>
  </side>

  <!-- [H] The article gives no scale. At this one, foot march about 60 miles a week. -->
  <map columns="32" rows="30" km="25" centre="28.81N,96.77W">
    <sea name="Gulf of Mexico" label="27.2N,95.1W"
      at="25.2N,97.42W 25.6N,97.23W 25.96N,97.15W 26.3N,97.2W 26.6N,97.28W 26.9N,97.36W 27.2N,97.35W
          27.5N,97.25W 27.79N,97.06W 27.81N,97.06W 27.78N,97.12W 27.5N,97.3W 27.2N,97.4W 26.9N,97.41W
          26.6N,97.33W 26.3N,97.25W 26.12N,97.21W 26.09N,97.23W 26.09N,97.27W 26.14N,97.31W
          26.35N,97.37W 26.6N,97.46W 26.85N,97.55W 27.05N,97.5W 27.21N,97.47W 27.25N,97.5W 27.26N,97.64W
          27.28N,97.68W 27.33N,97.67W 27.35N,97.63W 27.33N,97.5W 27.37N,97.44W 27.55N,97.35W
          27.66N,97.28W 27.7N,97.29W 27.73N,97.34W 27.76N,97.38W 27.8N,97.39W 27.83N,97.43W
          27.83N,97.49W 27.85N,97.51W 27.87N,97.48W 27.88N,97.43W 27.87N,97.28W 27.84N,97.21W
          27.86N,97.17W 28.03N,97.04W 28.08N,97.04W 28.08N,97.08W 28.06N,97.14W 28.06N,97.19W
          28.1N,97.19W 28.14N,97.17W 28.19N,97.08W 28.19N,97.03W 28.15N,96.98W 28.15N,96.93W
          28.18N,96.89W 28.17N,96.88W 28.05N,96.95W 27.91N,97.04W 27.87N,97.05W 27.87N,97.02W
          27.89N,96.98W 28.05N,96.84W 28.2N,96.62W 28.31N,96.42W 28.34N,96.4W 28.36N,96.42W
          28.35N,96.47W 28.27N,96.62W 28.23N,96.76W 28.25N,96.8W 28.34N,96.8W 28.43N,96.84W
          28.46N,96.81W 28.43N,96.74W 28.4N,96.69W 28.35N,96.67W 28.35N,96.62W 28.43N,96.46W
          28.48N,96.45W 28.55N,96.53W 28.62N,96.6W 28.66N,96.63W 28.7N,96.62W 28.7N,96.59W 28.64N,96.5W
          28.63N,96.45W 28.64N,96.4W 28.63N,96.37W 28.6N,96.34W 28.61N,96.31W 28.66N,96.26W
          28.66N,96.23W 28.61N,96.21W 28.59N,96.16W 28.64N,96.04W 28.64N,95.99W 28.62N,95.99W
          28.59N,96.02W 28.5N,96.21W 28.44N,96.3W 28.44N,96.29W 28.6N,95.95W 28.74N,95.64W 28.93N,95.3W
          29.08N,95.12W 29.2N,94.93W 29.31N,94.76W 29.32N,94.76W 29.31N,94.85W 29.17N,95.07W
          29.16N,95.11W 29.19N,95.13W 29.22N,95.11W 29.32N,94.94W 29.39N,94.9W 29.45N,94.92W
          29.5N,94.98W 29.57N,95.01W 29.64N,95W 29.67N,94.98W 29.67N,94.94W 29.69N,94.89W 29.73N,94.85W
          29.76N,94.79W 29.76N,94.75W 29.72N,94.72W 29.66N,94.71W 29.6N,94.73W 29.55N,94.75W
          29.53N,94.73W 29.55N,94.56W 29.54N,94.53W 29.5N,94.56W 29.4N,94.73W 29.37N,94.75W
          29.37N,94.73W 29.38N,94.69W 29.5N,94.48W 29.62N,94.18W 29.67N,93.9W 29.71N,93.88W
          29.77N,93.93W 29.84N,93.93W 29.94N,93.89W 29.98N,93.84W 29.99N,93.8W 29.95N,93.78W
          29.85N,93.79W 29.76N,93.81W 29.73N,93.78W 29.77N,93.55W 29.77N,93.3W 29.65N,92.8W 29.55N,92.3W
          25.2N,92.3W"/>

    <!-- Rivers hinder nobody. Some are shifted a few miles, to leave each town on its zone's bank. -->
    <river name="Rio Grande" label="26.25N,98W"
      at="28.75N,100.55W 28.45N,100.35W 28.2N,100.15W 27.98N,99.94W 27.78N,99.84W 27.63N,99.6W
          27.5N,99.51W 27.27N,99.48W 27.04N,99.43W 26.85N,99.28W 26.56N,99.17W 26.42N,99.05W
          26.37N,98.82W 26.25N,98.62W 26.17N,98.38W 26.07N,98.2W 26.06N,97.9W 26.02N,97.68W 25.88N,97.5W
          25.87N,97.38W 25.95N,97.27W 25.96N,97.12W"/>
    <river name="Rio Nueces" label="28.56N,99W"
      at="30.05N,100.6W 29.85N,100.25W 29.6N,100.03W 29.3N,99.98W 29.05N,99.84W 28.75N,99.83W
          28.52N,99.6W 28.42N,99.28W 28.2N,99.02W 28.1N,98.8W 28.28N,98.58W 28.38N,98.34W 28.43N,98.17W
          28.27N,98.03W 28.1N,97.88W 27.99N,97.73W 27.88N,97.62W 27.84N,97.4W"/>
    <river name="Rio San Antonio" label="29.1N,98.62W"
      at="30N,99.75W 29.85N,99.4W 29.72N,99.07W 29.52N,98.92W 29.33N,98.84W 29.25N,98.6W 29.22N,98.38W
          29.08N,98.17W 28.93N,97.95W 28.8N,97.75W 28.66N,97.58W 28.6N,97.38W 28.61N,97.17W
          28.52N,96.98W 28.42N,96.77W"/>
    <river name="Rio Colorado" label="31.32N,99.3W"
      at="31.8N,100.7W 31.68N,100W 31.5N,99.65W 31.45N,99.15W 31.3N,98.75W 31.1N,98.5W 30.8N,98.42W
          30.57N,98.33W 30.48N,98.05W 30.27N,97.76W 30.18N,97.5W 30.06N,97.34W 29.99N,97.1W
          29.88N,96.87W 29.71N,96.55W 29.5N,96.38W 29.3N,96.1W 29.05N,96.02W 28.85N,95.95W 28.72N,95.89W
          28.56N,95.91W"/>
    <river name="Rio Brazos" label="31.5N,96.65W"
      at="32.4N,97.7W 31.9N,97.4W 31.56N,97.12W 31.28N,96.95W 30.98N,96.74W 30.7N,96.56W 30.5N,96.33W
          30.38N,96.11W 30.13N,96.13W 29.85N,96.08W 29.66N,95.97W 29.58N,95.74W 29.44N,95.55W
          29.2N,95.55W 29.05N,95.5W 28.9N,95.29W"/>
    <river name="Rio Trinidad" label="31.05N,95.27W"
      at="32.4N,96.3W 31.95N,96.02W 31.65N,95.79W 31.35N,95.69W 31.08N,95.72W 30.9N,95.58W 30.86N,95.33W
          30.7N,95.08W 30.5N,94.87W 30.28N,94.81W 30.05N,94.83W 29.88N,94.78W 29.7N,94.78W"/>
    <river name="Rio Sabine" label="30.8N,93.95W"
      at="32.4N,94.35W 32N,94.05W 31.75N,93.84W 31.5N,93.73W 31.2N,93.58W 30.95N,93.55W 30.68N,93.67W
          30.4N,93.73W 30.12N,93.71W 29.92N,93.83W"/>

    <!-- The author kept his armies within about 150 miles of the Gulf. The line is only drawn. -->
    <border name="150 miles inland" label="30.85N,97.62W"
      at="27.94N,99.92W 28.7N,99.5W 29.4N,98.95W 30N,98.25W 30.55N,97.45W 31.05N,96.6W 31.5N,95.7W
          31.82N,94.8W 31.9N,93.96W"/>

    <!-- Each zone runs from one river to the next, and shares those points with its neighbour. -->
    <zone name="A" label="27.2N,98.5W"
      at="28.75N,101W 28.75N,100.55W 28.45N,100.35W 28.2N,100.15W 27.98N,99.94W 27.78N,99.84W
          27.63N,99.6W 27.5N,99.51W 27.27N,99.48W 27.04N,99.43W 26.85N,99.28W 26.56N,99.17W
          26.42N,99.05W 26.37N,98.82W 26.25N,98.62W 26.17N,98.38W 26.07N,98.2W 26.06N,97.9W
          26.02N,97.68W 25.88N,97.5W 25.87N,97.38W 25.95N,97.27W 25.96N,97.12W 25.96N,96.5W 27.6N,96.5W
          27.8N,97.2W 27.84N,97.4W 27.88N,97.62W 27.99N,97.73W 28.1N,97.88W 28.27N,98.03W 28.43N,98.17W
          28.38N,98.34W 28.28N,98.58W 28.1N,98.8W 28.2N,99.02W 28.42N,99.28W 28.52N,99.6W 28.75N,99.83W
          29.05N,99.84W 29.3N,99.98W 29.6N,100.03W 29.85N,100.25W 30.05N,100.6W 30.05N,101W"/>
    <zone name="B" label="28.62N,98.2W"
      at="30.05N,101W 30.05N,100.6W 29.85N,100.25W 29.6N,100.03W 29.3N,99.98W 29.05N,99.84W
          28.75N,99.83W 28.52N,99.6W 28.42N,99.28W 28.2N,99.02W 28.1N,98.8W 28.28N,98.58W 28.38N,98.34W
          28.43N,98.17W 28.27N,98.03W 28.1N,97.88W 27.99N,97.73W 27.88N,97.62W 27.84N,97.4W 27.8N,97.2W
          27.6N,96.5W 27.9N,96.3W 28.2N,96.72W 28.42N,96.77W 28.52N,96.98W 28.61N,97.17W 28.6N,97.38W
          28.66N,97.58W 28.8N,97.75W 28.93N,97.95W 29.08N,98.17W 29.22N,98.38W 29.25N,98.6W
          29.33N,98.84W 29.52N,98.92W 29.72N,99.07W 29.85N,99.4W 30N,99.75W 30.6N,101W"/>
    <zone name="C" label="29.2N,96.85W"
      at="30.6N,101W 30N,99.75W 29.85N,99.4W 29.72N,99.07W 29.52N,98.92W 29.33N,98.84W 29.25N,98.6W
          29.22N,98.38W 29.08N,98.17W 28.93N,97.95W 28.8N,97.75W 28.66N,97.58W 28.6N,97.38W
          28.61N,97.17W 28.52N,96.98W 28.42N,96.77W 28.2N,96.72W 27.9N,96.3W 28.2N,95.8W 28.56N,95.91W
          28.72N,95.89W 28.85N,95.95W 29.05N,96.02W 29.3N,96.1W 29.5N,96.38W 29.71N,96.55W 29.88N,96.87W
          29.99N,97.1W 30.06N,97.34W 30.18N,97.5W 30.27N,97.76W 30.48N,98.05W 30.57N,98.33W 30.8N,98.42W
          31.1N,98.5W 31.3N,98.75W 31.45N,99.15W 31.5N,99.65W 31.68N,100W 31.8N,100.7W 31.8N,101W"/>
    <zone name="D" label="30.5N,96.98W"
      at="31.8N,101W 31.8N,100.7W 31.68N,100W 31.5N,99.65W 31.45N,99.15W 31.3N,98.75W 31.1N,98.5W
          30.8N,98.42W 30.57N,98.33W 30.48N,98.05W 30.27N,97.76W 30.18N,97.5W 30.06N,97.34W 29.99N,97.1W
          29.88N,96.87W 29.71N,96.55W 29.5N,96.38W 29.3N,96.1W 29.05N,96.02W 28.85N,95.95W 28.72N,95.89W
          28.56N,95.91W 28.2N,95.8W 28.6N,95.1W 28.9N,95.29W 29.05N,95.5W 29.2N,95.55W 29.44N,95.55W
          29.58N,95.74W 29.66N,95.97W 29.85N,96.08W 30.13N,96.13W 30.38N,96.11W 30.5N,96.33W
          30.7N,96.56W 30.98N,96.74W 31.28N,96.95W 31.56N,97.12W 31.9N,97.4W 32.4N,97.7W 32.4N,101W"/>
    <zone name="E" label="30.6N,95.65W"
      at="32.4N,97.7W 31.9N,97.4W 31.56N,97.12W 31.28N,96.95W 30.98N,96.74W 30.7N,96.56W 30.5N,96.33W
          30.38N,96.11W 30.13N,96.13W 29.85N,96.08W 29.66N,95.97W 29.58N,95.74W 29.44N,95.55W
          29.2N,95.55W 29.05N,95.5W 28.9N,95.29W 28.6N,95.1W 29.1N,94.5W 29.35N,94.75W 29.55N,94.85W
          29.7N,94.78W 29.88N,94.78W 30.05N,94.83W 30.28N,94.81W 30.5N,94.87W 30.7N,95.08W 30.86N,95.33W
          30.9N,95.58W 31.08N,95.72W 31.35N,95.69W 31.65N,95.79W 31.95N,96.02W 32.4N,96.3W"/>
    <zone name="F" label="30.4N,94.3W"
      at="32.4N,96.3W 31.95N,96.02W 31.65N,95.79W 31.35N,95.69W 31.08N,95.72W 30.9N,95.58W 30.86N,95.33W
          30.7N,95.08W 30.5N,94.87W 30.28N,94.81W 30.05N,94.83W 29.88N,94.78W 29.7N,94.78W 29.55N,94.85W
          29.35N,94.75W 29.1N,94.5W 29.4N,93.8W 29.8N,93.87W 29.92N,93.83W 30.12N,93.71W 30.4N,93.73W
          30.68N,93.67W 30.95N,93.55W 31.2N,93.58W 31.5N,93.73W 31.75N,93.84W 32N,94.05W 32.4N,94.35W"/>
    <region name="Mexico" at="25.85N,99.3W"/>
    <region name="Louisiana" at="31.95N,93.42W"/>

    <!-- [R] Matagorda is in C, as in the article's list of zones; its table of forces has D. -->
    <town name="San Patricio" at="27.95N,97.77W" zone="A" holder="Texan" food="10"/>
    <town name="Refugio" at="28.31N,97.28W" zone="B" holder="Texan" food="10"/>
    <town name="San Antonio" at="29.42N,98.49W" zone="C" holder="Texan" food="10"/>
    <town name="Goliad" at="28.67N,97.39W" zone="C" holder="Texan" food="10"/>
    <town name="Gonzales" at="29.50N,97.45W" zone="C" holder="Texan" food="10"/>
    <town name="Bastrop" at="30.11N,97.32W" zone="D" holder="Texan" food="10"/>
    <town name="Matagorda" at="28.69N,95.97W" zone="C" holder="Texan" food="10"/>
    <town name="Brazoria" at="29.04N,95.57W" zone="D" holder="Texan" food="10"/>
    <town name="Washington-on-Brazos" at="30.33N,96.16W" zone="D" holder="Texan" food="10"/>
    <town name="Harrisburg" at="29.72N,95.28W" zone="E" holder="Texan" food="10"/>
    <town name="Anahuac" at="29.77N,94.68W" zone="F" holder="Texan" food="10"/>
    <town name="Nacogdoches" at="31.60N,94.66W" zone="F" holder="Texan" food="10"/>

    <!-- Ours. The three crossings of the Rio Grande are not towns, so they feed nobody. -->
    <spot name="Laredo" at="27.51N,99.51W"/>
    <spot name="Mier" at="26.43N,99.15W"/>
    <spot name="Matamoros" at="25.87N,97.50W"/>
    <spot name="Agua Dulce" at="27.68N,97.90W"/>
  </map>

  <!-- [R] Every eight turns; the article also says four. [H] Their food, and the crossing. -->
  <reinforcement side="Mexican" name="Replacements" men="400" guns="4" rations="6" every="8"
    at="Matamoros, Mier, Laredo"/>

  <!-- From the United States. [H] Volunteers come at the month's end. [H] The towns after Anahuac. -->
  <reinforcement side="Texan" name="Volunteers" men="100" every="month" last-month="4"
    at="Brazoria, Anahuac, Harrisburg, Nacogdoches, Washington-on-Brazos, Bastrop"/>
  <reinforcement side="Texan" name="Volunteers" men="150" every="month" first-month="5" last-month="8"
    at="Brazoria, Anahuac, Harrisburg, Nacogdoches, Washington-on-Brazos, Bastrop"/>
  <reinforcement side="Texan" name="Volunteers" men="200" every="month" first-month="9"
    at="Brazoria, Anahuac, Harrisburg, Nacogdoches, Washington-on-Brazos, Bastrop"/>
  <reinforcement side="Texan" name="Donated Guns" guns="2" every="4"
    at="Brazoria, Anahuac, Harrisburg, Nacogdoches, Washington-on-Brazos, Bastrop"/>

  <!-- [R] Zones count from A without a break. Three is a draw: the article gives it to both sides. -->
  <victory winner="Mexican" result="total Mexican victory">
    <zones side="Mexican" least="6"/>
    <no-forces side="Texan"/>
  </victory>
  <victory winner="Mexican" result="substantial Mexican victory" at-the-end="yes">
    <zones side="Mexican" least="4"/>
  </victory>
  <victory result="draw" at-the-end="yes">
    <zones side="Mexican" least="3" most="3"/>
  </victory>
  <victory winner="Texan" result="substantial Texan victory" at-the-end="yes">
    <zones side="Mexican" least="2" most="2"/>
  </victory>
  <victory winner="Texan" result="total Texan victory" at-the-end="yes">
    <zones side="Mexican" most="1"/>
  </victory>
</scenario>
