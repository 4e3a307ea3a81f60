<!-- What all the screens have. -->
<hud version="2">
  <class name="stroked" outline="1" outline-color="#1a1428"/>
  <template name="bad-news">
    <box anchor="bottom wide" fill="#1a1428" padding="6 2" hidden="{trouble == ''}" live="assertive">
      <label anchor="wide" text="{trouble}" ink="danger" wrap="true"/>
    </box>
  </template>
</hud>
