<!-- A racer's HUD. The game binds the actions left, right, gas, brake, boost and restart. -->
<hud version="2" design="1280 720" expand="true" padding="24 16">
  <include src="racer/sample.xml"/>

  <theme accent="#ff2868" on-accent="white" text="white" muted="#b4c4f0" good="#58f090" warning="#ffd820" danger="#ff7078" slide="0.35s">
    <skin name="focus" blank="true"/>
  </theme>
  <class name="lettered" role="strong" shadow="1 2" shadow-color="#0c1438c0"/>
  <class name="on-pink" outline="1.5" outline-color="#0c1438"/> <!-- white alone is too faint there -->
  <class name="loud" role="strong" outline="4" outline-color="#0c1438" shadow="3 5" shadow-color="#0c143880"/>
  <class name="digits" font="racer/font.fnt" font-size="18"/>
  <class name="plate" slice="racer/ui.json#row" layout="row" align="center" height="32" padding="18 0"/>

  <!-- Seconds with their sign: green when the player is ahead. -->
  <template name="gap" needs="seconds">
    <label class="lettered digits" text="{seconds:+s.fff}" ink="{if(seconds > 0, 'danger', 'good')}"/>
  </template>

  <template name="standings" needs="width">
    <repeat each="{cars}" as="car" key="{car.name}" sort="{car.place}" gap="2" width="{width}">
      <box class="plate">
        <when test="{car.player}" slice="racer/ui.json#row-player"/>
        <label class="lettered digits on-pink" text="{car.place}" width="14"/>
        <image src="racer/ui.json#car-dot" width="14" height="14" color="{car.color}"/>
        <label class="lettered on-pink" text="{car.name}" grow="1"/>
        <gap seconds="{car.gap}" hidden="{car.player or countdown > 0}" font-size="15"/>
      </box>
    </repeat>
  </template>

  <template name="split" needs="title seconds">
    <box class="plate" height="28">
      <label class="lettered" text="{title}" ink="muted" font-size="14" grow="1"/>
      <label class="lettered digits" text="{seconds:m:ss.fff}" hidden="{seconds == 0}"/>
      <label class="digits" text="-:--.---" ink="muted" hidden="{seconds > 0}"/>
    </box>
  </template>

  <template name="light" needs="at">
    <image src="racer/ui.json#light-off" width="80" height="80">
      <when test="{at >= countdown and countdown > 0}" src="racer/ui.json#light-red" sound="racer/countdown.wav"/>
      <when test="{countdown == 0}" src="racer/ui.json#light-green"/>
    </image>
  </template>

  <!-- A finger, the mouse or the action's controls hold it down. -->
  <template name="pedal" needs="action down width height">
    <column id="{action}" name="{action}" held="{down}" binding="{action}" focusable="false" align="center" gap="4">
      <press target="art" src="racer/ui.json#{action}-down"/>
      <prompt action="{action}"/>
      <image id="art" src="racer/ui.json#{action}" width="{width}" height="{height}"/>
    </column>
  </template>

  <column anchor="top left" gap="10" hidden="{finished}">
    <row gap="12">
      <box slice="racer/ui.json#position-plate" width="156" height="80">
        <label class="lettered digits on-pink" text="{place:ordinal}" font-size="58" anchor="center" live="polite"/>
        <graph>
          <wait name="steady" on="{place}" fell="gained"/>
          <tween name="gained" scale="1.2" for="0.1s" sound="racer/overtake.wav" done="settle"/>
          <tween name="settle" scale="1" for="0.3s" ease="out-back" done="steady"/>
        </graph>
      </box>
      <column gap="0" anchor="center">
        <label role="strong" text="LAP" outline="2" outline-color="#0c1438"/>
        <label class="loud digits" text="{lap}/{laps}" font-size="40" outline="2.5" shadow="0"/>
      </column>
    </row>
    <standings width="250"/>
  </column>

  <column anchor="top right" align="right" gap="2">
    <row gap="4">
      <image src="racer/ui.json#flag" width="64" height="56"/>
      <box slice="racer/ui.json#time-plate" width="214" height="56">
        <label class="lettered digits" text="{clock:m:ss.fff}" font-size="36" anchor="center"/>
      </box>
    </row>
    <split title="LAP" seconds="{lap-time}" width="200" margin="0 0 12 0"/>
    <split title="BEST" seconds="{best-lap}" width="200" margin="0 0 18 0"/>
    <image id="map" src="racer/track.png" width="200" height="160" margin="0 8 4 0">
      <repeat each="{cars}" as="car" key="{car.name}" reverse="true" layout="anchors" anchor="top left">
        <image src="racer/ui.json#car-dot" width="16" height="16" color="{car.color}" pos="{car.at - point(8, 8)}" scale="{if(car.player, 1.4, 0.9)}"/>
      </repeat>
    </image>
  </column>

  <!-- The lights stay for a second after the start. Then the gap to the best rival takes their place. -->
  <column anchor="top" align="center" hidden="{clock > 1}" live="assertive">
    <leave opacity="0" pos="0 -60" for="0.3s"/>
    <row gap="0"><light at="3"/><light at="2"/><light at="1"/></row>
    <label class="loud digits" text="{countdown}" outline="3" font-size="96" hidden="{countdown > 3 or countdown == 0}">
      <graph>
        <wait name="still" on="{countdown}" fell="big"/>
        <tween name="big" scale="1.8" done="land"/>
        <tween name="land" scale="1" for="0.3s" ease="out-cubic" done="still"/>
      </graph>
    </label>
    <label class="loud digits" text="GO!" outline="3" font-size="96" ink="good" hidden="{countdown > 0}">
      <enter scale="2" for="0.3s" ease="out-back" sound="racer/go.wav"/>
    </label>
  </column>
  <box anchor="top" slice="racer/ui.json#time-plate" width="170" height="44" hidden="{1.3 > clock or finished}">
    <enter opacity="0"/>
    <gap id="gap" seconds="{gap}" font-size="28" anchor="center"/>
  </box>

  <repeat each="{lapped}" as="done" for="2.5s" anchor="top" margin="0 90 0 0" live="polite">
    <column align="center" gap="0">
      <enter opacity="0" pos="200 0" for="0.3s" ease="out-back" sound="racer/lap.wav"/>
      <leave opacity="0" pos="-200 0"/>
      <label class="loud" text="{if(lap == laps, 'FINAL LAP', 'NEXT LAP')}" font-size="56" ink="warning"/>
      <label class="loud digits" text="{done:m:ss.fff}" font-size="30" outline="3"/>
    </column>
  </repeat>

  <column anchor="bottom left" align="center" gap="4" margin="16 0 0 10">
    <row gap="6"><prompt action="left"/><prompt action="right"/></row>
    <stick id="stick" name="Steering" value="{stick}" axis="x" src="racer/ui.json#stick-base" knob="racer/ui.json#stick-knob" width="160" height="160"/>
  </column>

  <row id="boost" name="Boost" anchor="bottom" align="center" gap="4" padding="8 12 8 0" held="{boosting}" binding="boost" focusable="false">
    <press scale="1.08"/>
    <image src="racer/ui.json#boost-icon" width="32" height="32"/>
    <image src="racer/ui.json#boost-frame" width="240" height="28">
      <meter src="racer/ui.json#boost-fill" value="{mix(11, 229, boost)}" max="240" anchor="fill"/>
    </image>
    <prompt action="boost"/>
  </row>

  <row anchor="bottom right" align="bottom" gap="12">
    <!-- The dial has 27 degrees to a thousand revs, clockwise from the lower left. -->
    <image src="racer/ui.json#tach-face" width="256" height="256">
      <meter src="racer/ui.json#tach-arc" value="{revs}" max="10000" start="225" sweep="-270" anchor="fill"/>
      <repeat each="{11}" layout="anchors" anchor="fill">
        <label class="digits" font-size="16" text="{index}" anchor="center" pos="{polar(225 - 27 * index, 77)}" ink="{if(index >= 8, 'danger', 'text')}"/>
      </repeat>
      <label class="lettered digits" text="{speed}" font-size="36" anchor="center" pos="0 44"/>
      <label text="km/h" font-size="11" ink="muted" anchor="center" pos="0 66"/>
      <image src="racer/ui.json#gear-plate" width="48" height="42" anchor="center" pos="0 96">
        <label class="digits" text="{gear}" font-size="28" ink="#0c1438" anchor="center"/>
      </image>
      <image id="needle" src="racer/ui.json#needle" width="24" height="256" anchor="center" angle="{135 - 27 * revs / 1000}"/>
      <image src="racer/ui.json#hub" width="40" height="40" anchor="center"/>
    </image>
    <pedal action="brake" down="{brake}" width="96" height="88"/>
    <pedal action="gas" down="{gas}" width="72" height="128"/>
  </row>

  <column anchor="top" align="center" margin="0 40 0 0" hidden="{!finished}" trap="menu">
    <enter opacity="0" scale="1.3" for="0.3s" sound="racer/lap.wav"/>
    <label class="loud" text="You finished [warning]{place:ordinal}[/]" font-size="56"/>
    <standings width="380"/>
    <box id="again" class="plate" slice="racer/ui.json#position-plate" height="48" padding="28 0" on-click="restart" binding="restart">
      <focus scale="1.06"/>
      <hover scale="1.12"/>
      <label class="lettered on-pink" text="RACE AGAIN" font-size="22"/>
      <prompt action="restart"/>
    </box>
  </column>
</hud>
