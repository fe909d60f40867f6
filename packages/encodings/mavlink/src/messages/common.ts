// Written by tools/config/mavlink-table.js, from the definitions of the MAVLink project (mavlink.io).

/** The messages of minimal, standard, common. */
export const COMMON: string = `
0 HEARTBEAT type:uint8 autopilot:uint8 base_mode:uint8 custom_mode:uint32 system_status:uint8 mavlink_version:uint8
1 SYS_STATUS onboard_control_sensors_present:uint32 onboard_control_sensors_enabled:uint32 onboard_control_sensors_health:uint32 load:uint16:d% voltage_battery:uint16:mV current_battery:int16:cA battery_remaining:int8:% drop_rate_comm:uint16:c% errors_comm:uint16 errors_count1:uint16 errors_count2:uint16 errors_count3:uint16 errors_count4:uint16 + onboard_control_sensors_present_extended:uint32 onboard_control_sensors_enabled_extended:uint32 onboard_control_sensors_health_extended:uint32
2 SYSTEM_TIME time_unix_usec:uint64:us time_boot_ms:uint32:ms
4 PING time_usec:uint64:us seq:uint32 target_system:uint8 target_component:uint8
5 CHANGE_OPERATOR_CONTROL target_system:uint8 control_request:uint8 version:uint8 passkey:char[25]
6 CHANGE_OPERATOR_CONTROL_ACK gcs_system_id:uint8 control_request:uint8 ack:uint8
7 AUTH_KEY key:char[32]
8 LINK_NODE_STATUS timestamp:uint64:ms tx_buf:uint8:% rx_buf:uint8:% tx_rate:uint32:bytes/s rx_rate:uint32:bytes/s rx_parse_err:uint16:bytes tx_overflows:uint16:bytes rx_overflows:uint16:bytes messages_sent:uint32 messages_received:uint32 messages_lost:uint32
11 SET_MODE target_system:uint8 base_mode:uint8 custom_mode:uint32
20 PARAM_REQUEST_READ target_system:uint8 target_component:uint8 param_id:char[16] param_index:int16
21 PARAM_REQUEST_LIST target_system:uint8 target_component:uint8
22 PARAM_VALUE param_id:char[16] param_value:float32 param_type:uint8 param_count:uint16 param_index:uint16
23 PARAM_SET target_system:uint8 target_component:uint8 param_id:char[16] param_value:float32 param_type:uint8
24 GPS_RAW_INT time_usec:uint64:us fix_type:uint8 lat:int32:degE7 lon:int32:degE7 alt:int32:mm eph:uint16 epv:uint16 vel:uint16:cm/s cog:uint16:cdeg satellites_visible:uint8 + alt_ellipsoid:int32:mm h_acc:uint32:mm v_acc:uint32:mm vel_acc:uint32:mm/s hdg_acc:uint32:degE5 yaw:uint16:cdeg
25 GPS_STATUS satellites_visible:uint8 satellite_prn:uint8[20] satellite_used:uint8[20] satellite_elevation:uint8[20]:deg satellite_azimuth:uint8[20]:deg satellite_snr:uint8[20]:dB
26 SCALED_IMU time_boot_ms:uint32:ms xacc:int16:mG yacc:int16:mG zacc:int16:mG xgyro:int16:mrad/s ygyro:int16:mrad/s zgyro:int16:mrad/s xmag:int16:mgauss ymag:int16:mgauss zmag:int16:mgauss + temperature:int16:cdegC
27 RAW_IMU time_usec:uint64:us xacc:int16 yacc:int16 zacc:int16 xgyro:int16 ygyro:int16 zgyro:int16 xmag:int16 ymag:int16 zmag:int16 + id:uint8 temperature:int16:cdegC
28 RAW_PRESSURE time_usec:uint64:us press_abs:int16 press_diff1:int16 press_diff2:int16 temperature:int16
29 SCALED_PRESSURE time_boot_ms:uint32:ms press_abs:float32:hPa press_diff:float32:hPa temperature:int16:cdegC + temperature_press_diff:int16:cdegC
30 ATTITUDE time_boot_ms:uint32:ms roll:float32:rad pitch:float32:rad yaw:float32:rad rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s
31 ATTITUDE_QUATERNION time_boot_ms:uint32:ms q1:float32 q2:float32 q3:float32 q4:float32 rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s + repr_offset_q:float32[4]
32 LOCAL_POSITION_NED time_boot_ms:uint32:ms x:float32:m y:float32:m z:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s
33 GLOBAL_POSITION_INT time_boot_ms:uint32:ms lat:int32:degE7 lon:int32:degE7 alt:int32:mm relative_alt:int32:mm vx:int16:cm/s vy:int16:cm/s vz:int16:cm/s hdg:uint16:cdeg
34 RC_CHANNELS_SCALED time_boot_ms:uint32:ms port:uint8 chan1_scaled:int16 chan2_scaled:int16 chan3_scaled:int16 chan4_scaled:int16 chan5_scaled:int16 chan6_scaled:int16 chan7_scaled:int16 chan8_scaled:int16 rssi:uint8
35 RC_CHANNELS_RAW time_boot_ms:uint32:ms port:uint8 chan1_raw:uint16:us chan2_raw:uint16:us chan3_raw:uint16:us chan4_raw:uint16:us chan5_raw:uint16:us chan6_raw:uint16:us chan7_raw:uint16:us chan8_raw:uint16:us rssi:uint8
36 SERVO_OUTPUT_RAW time_usec:uint32:us port:uint8 servo1_raw:uint16:us servo2_raw:uint16:us servo3_raw:uint16:us servo4_raw:uint16:us servo5_raw:uint16:us servo6_raw:uint16:us servo7_raw:uint16:us servo8_raw:uint16:us + servo9_raw:uint16:us servo10_raw:uint16:us servo11_raw:uint16:us servo12_raw:uint16:us servo13_raw:uint16:us servo14_raw:uint16:us servo15_raw:uint16:us servo16_raw:uint16:us
37 MISSION_REQUEST_PARTIAL_LIST target_system:uint8 target_component:uint8 start_index:int16 end_index:int16 + mission_type:uint8
38 MISSION_WRITE_PARTIAL_LIST target_system:uint8 target_component:uint8 start_index:int16 end_index:int16 + mission_type:uint8
39 MISSION_ITEM target_system:uint8 target_component:uint8 seq:uint16 frame:uint8 command:uint16 current:uint8 autocontinue:uint8 param1:float32 param2:float32 param3:float32 param4:float32 x:float32 y:float32 z:float32 + mission_type:uint8
40 MISSION_REQUEST target_system:uint8 target_component:uint8 seq:uint16 + mission_type:uint8
41 MISSION_SET_CURRENT target_system:uint8 target_component:uint8 seq:uint16
42 MISSION_CURRENT seq:uint16 + total:uint16 mission_state:uint8 mission_mode:uint8 mission_id:uint32 fence_id:uint32 rally_points_id:uint32
43 MISSION_REQUEST_LIST target_system:uint8 target_component:uint8 + mission_type:uint8
44 MISSION_COUNT target_system:uint8 target_component:uint8 count:uint16 + mission_type:uint8 opaque_id:uint32
45 MISSION_CLEAR_ALL target_system:uint8 target_component:uint8 + mission_type:uint8
46 MISSION_ITEM_REACHED seq:uint16
47 MISSION_ACK target_system:uint8 target_component:uint8 type:uint8 + mission_type:uint8 opaque_id:uint32
48 SET_GPS_GLOBAL_ORIGIN target_system:uint8 latitude:int32:degE7 longitude:int32:degE7 altitude:int32:mm + time_usec:uint64:us
49 GPS_GLOBAL_ORIGIN latitude:int32:degE7 longitude:int32:degE7 altitude:int32:mm + time_usec:uint64:us
50 PARAM_MAP_RC target_system:uint8 target_component:uint8 param_id:char[16] param_index:int16 parameter_rc_channel_index:uint8 param_value0:float32 scale:float32 param_value_min:float32 param_value_max:float32
51 MISSION_REQUEST_INT target_system:uint8 target_component:uint8 seq:uint16 + mission_type:uint8
54 SAFETY_SET_ALLOWED_AREA target_system:uint8 target_component:uint8 frame:uint8 p1x:float32:m p1y:float32:m p1z:float32:m p2x:float32:m p2y:float32:m p2z:float32:m
55 SAFETY_ALLOWED_AREA frame:uint8 p1x:float32:m p1y:float32:m p1z:float32:m p2x:float32:m p2y:float32:m p2z:float32:m
61 ATTITUDE_QUATERNION_COV time_usec:uint64:us q:float32[4] rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s covariance:float32[9]
62 NAV_CONTROLLER_OUTPUT nav_roll:float32:deg nav_pitch:float32:deg nav_bearing:int16:deg target_bearing:int16:deg wp_dist:uint16:m alt_error:float32:m aspd_error:float32:m/s xtrack_error:float32:m
63 GLOBAL_POSITION_INT_COV time_usec:uint64:us estimator_type:uint8 lat:int32:degE7 lon:int32:degE7 alt:int32:mm relative_alt:int32:mm vx:float32:m/s vy:float32:m/s vz:float32:m/s covariance:float32[36]
64 LOCAL_POSITION_NED_COV time_usec:uint64:us estimator_type:uint8 x:float32:m y:float32:m z:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s ax:float32:m/s/s ay:float32:m/s/s az:float32:m/s/s covariance:float32[45]
65 RC_CHANNELS time_boot_ms:uint32:ms chancount:uint8 chan1_raw:uint16:us chan2_raw:uint16:us chan3_raw:uint16:us chan4_raw:uint16:us chan5_raw:uint16:us chan6_raw:uint16:us chan7_raw:uint16:us chan8_raw:uint16:us chan9_raw:uint16:us chan10_raw:uint16:us chan11_raw:uint16:us chan12_raw:uint16:us chan13_raw:uint16:us chan14_raw:uint16:us chan15_raw:uint16:us chan16_raw:uint16:us chan17_raw:uint16:us chan18_raw:uint16:us rssi:uint8
66 REQUEST_DATA_STREAM target_system:uint8 target_component:uint8 req_stream_id:uint8 req_message_rate:uint16:Hz start_stop:uint8
67 DATA_STREAM stream_id:uint8 message_rate:uint16:Hz on_off:uint8
69 MANUAL_CONTROL target:uint8 x:int16 y:int16 z:int16 r:int16 buttons:uint16 + buttons2:uint16 enabled_extensions:uint8 s:int16 t:int16 aux1:int16 aux2:int16 aux3:int16 aux4:int16 aux5:int16 aux6:int16
70 RC_CHANNELS_OVERRIDE target_system:uint8 target_component:uint8 chan1_raw:uint16:us chan2_raw:uint16:us chan3_raw:uint16:us chan4_raw:uint16:us chan5_raw:uint16:us chan6_raw:uint16:us chan7_raw:uint16:us chan8_raw:uint16:us + chan9_raw:uint16:us chan10_raw:uint16:us chan11_raw:uint16:us chan12_raw:uint16:us chan13_raw:uint16:us chan14_raw:uint16:us chan15_raw:uint16:us chan16_raw:uint16:us chan17_raw:uint16:us chan18_raw:uint16:us
73 MISSION_ITEM_INT target_system:uint8 target_component:uint8 seq:uint16 frame:uint8 command:uint16 current:uint8 autocontinue:uint8 param1:float32 param2:float32 param3:float32 param4:float32 x:int32 y:int32 z:float32 + mission_type:uint8
74 VFR_HUD airspeed:float32:m/s groundspeed:float32:m/s heading:int16:deg throttle:uint16:% alt:float32:m climb:float32:m/s
75 COMMAND_INT target_system:uint8 target_component:uint8 frame:uint8 command:uint16 current:uint8 autocontinue:uint8 param1:float32 param2:float32 param3:float32 param4:float32 x:int32 y:int32 z:float32
76 COMMAND_LONG target_system:uint8 target_component:uint8 command:uint16 confirmation:uint8 param1:float32 param2:float32 param3:float32 param4:float32 param5:float32 param6:float32 param7:float32
77 COMMAND_ACK command:uint16 result:uint8 + progress:uint8:% result_param2:int32 target_system:uint8 target_component:uint8
80 COMMAND_CANCEL target_system:uint8 target_component:uint8 command:uint16
81 MANUAL_SETPOINT time_boot_ms:uint32:ms roll:float32:rad/s pitch:float32:rad/s yaw:float32:rad/s thrust:float32 mode_switch:uint8 manual_override_switch:uint8
82 SET_ATTITUDE_TARGET time_boot_ms:uint32:ms target_system:uint8 target_component:uint8 type_mask:uint8 q:float32[4] body_roll_rate:float32:rad/s body_pitch_rate:float32:rad/s body_yaw_rate:float32:rad/s thrust:float32 + thrust_body:float32[3]
83 ATTITUDE_TARGET time_boot_ms:uint32:ms type_mask:uint8 q:float32[4] body_roll_rate:float32:rad/s body_pitch_rate:float32:rad/s body_yaw_rate:float32:rad/s thrust:float32
84 SET_POSITION_TARGET_LOCAL_NED time_boot_ms:uint32:ms target_system:uint8 target_component:uint8 coordinate_frame:uint8 type_mask:uint16 x:float32:m y:float32:m z:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s afx:float32:m/s/s afy:float32:m/s/s afz:float32:m/s/s yaw:float32:rad yaw_rate:float32:rad/s
85 POSITION_TARGET_LOCAL_NED time_boot_ms:uint32:ms coordinate_frame:uint8 type_mask:uint16 x:float32:m y:float32:m z:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s afx:float32:m/s/s afy:float32:m/s/s afz:float32:m/s/s yaw:float32:rad yaw_rate:float32:rad/s
86 SET_POSITION_TARGET_GLOBAL_INT time_boot_ms:uint32:ms target_system:uint8 target_component:uint8 coordinate_frame:uint8 type_mask:uint16 lat_int:int32:degE7 lon_int:int32:degE7 alt:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s afx:float32:m/s/s afy:float32:m/s/s afz:float32:m/s/s yaw:float32:rad yaw_rate:float32:rad/s
87 POSITION_TARGET_GLOBAL_INT time_boot_ms:uint32:ms coordinate_frame:uint8 type_mask:uint16 lat_int:int32:degE7 lon_int:int32:degE7 alt:float32:m vx:float32:m/s vy:float32:m/s vz:float32:m/s afx:float32:m/s/s afy:float32:m/s/s afz:float32:m/s/s yaw:float32:rad yaw_rate:float32:rad/s
89 LOCAL_POSITION_NED_SYSTEM_GLOBAL_OFFSET time_boot_ms:uint32:ms x:float32:m y:float32:m z:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad
90 HIL_STATE time_usec:uint64:us roll:float32:rad pitch:float32:rad yaw:float32:rad rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s lat:int32:degE7 lon:int32:degE7 alt:int32:mm vx:int16:cm/s vy:int16:cm/s vz:int16:cm/s xacc:int16:mG yacc:int16:mG zacc:int16:mG
91 HIL_CONTROLS time_usec:uint64:us roll_ailerons:float32 pitch_elevator:float32 yaw_rudder:float32 throttle:float32 aux1:float32 aux2:float32 aux3:float32 aux4:float32 mode:uint8 nav_mode:uint8
92 HIL_RC_INPUTS_RAW time_usec:uint64:us chan1_raw:uint16:us chan2_raw:uint16:us chan3_raw:uint16:us chan4_raw:uint16:us chan5_raw:uint16:us chan6_raw:uint16:us chan7_raw:uint16:us chan8_raw:uint16:us chan9_raw:uint16:us chan10_raw:uint16:us chan11_raw:uint16:us chan12_raw:uint16:us rssi:uint8
93 HIL_ACTUATOR_CONTROLS time_usec:uint64:us controls:float32[16] mode:uint8 flags:uint64
100 OPTICAL_FLOW time_usec:uint64:us sensor_id:uint8 flow_x:int16:dpix flow_y:int16:dpix flow_comp_m_x:float32:m/s flow_comp_m_y:float32:m/s quality:uint8 ground_distance:float32:m + flow_rate_x:float32:rad/s flow_rate_y:float32:rad/s
101 GLOBAL_VISION_POSITION_ESTIMATE usec:uint64:us x:float32:m y:float32:m z:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad + covariance:float32[21] reset_counter:uint8
102 VISION_POSITION_ESTIMATE usec:uint64:us x:float32:m y:float32:m z:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad + covariance:float32[21] reset_counter:uint8
103 VISION_SPEED_ESTIMATE usec:uint64:us x:float32:m/s y:float32:m/s z:float32:m/s + covariance:float32[9] reset_counter:uint8
104 VICON_POSITION_ESTIMATE usec:uint64:us x:float32:m y:float32:m z:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad + covariance:float32[21]
105 HIGHRES_IMU time_usec:uint64:us xacc:float32:m/s/s yacc:float32:m/s/s zacc:float32:m/s/s xgyro:float32:rad/s ygyro:float32:rad/s zgyro:float32:rad/s xmag:float32:gauss ymag:float32:gauss zmag:float32:gauss abs_pressure:float32:hPa diff_pressure:float32:hPa pressure_alt:float32 temperature:float32:degC fields_updated:uint16 + id:uint8
106 OPTICAL_FLOW_RAD time_usec:uint64:us sensor_id:uint8 integration_time_us:uint32:us integrated_x:float32:rad integrated_y:float32:rad integrated_xgyro:float32:rad integrated_ygyro:float32:rad integrated_zgyro:float32:rad temperature:int16:cdegC quality:uint8 time_delta_distance_us:uint32:us distance:float32:m
107 HIL_SENSOR time_usec:uint64:us xacc:float32:m/s/s yacc:float32:m/s/s zacc:float32:m/s/s xgyro:float32:rad/s ygyro:float32:rad/s zgyro:float32:rad/s xmag:float32:gauss ymag:float32:gauss zmag:float32:gauss abs_pressure:float32:hPa diff_pressure:float32:hPa pressure_alt:float32 temperature:float32:degC fields_updated:uint32 + id:uint8
108 SIM_STATE q1:float32 q2:float32 q3:float32 q4:float32 roll:float32:rad pitch:float32:rad yaw:float32:rad xacc:float32:m/s/s yacc:float32:m/s/s zacc:float32:m/s/s xgyro:float32:rad/s ygyro:float32:rad/s zgyro:float32:rad/s lat:float32:deg lon:float32:deg alt:float32:m std_dev_horz:float32 std_dev_vert:float32 vn:float32:m/s ve:float32:m/s vd:float32:m/s + lat_int:int32:degE7 lon_int:int32:degE7
109 RADIO_STATUS rssi:uint8 remrssi:uint8 txbuf:uint8:% noise:uint8 remnoise:uint8 rxerrors:uint16 fixed:uint16
110 FILE_TRANSFER_PROTOCOL target_network:uint8 target_system:uint8 target_component:uint8 payload:uint8[251]
111 TIMESYNC tc1:int64:ns ts1:int64:ns + target_system:uint8 target_component:uint8
112 CAMERA_TRIGGER time_usec:uint64:us seq:uint32
113 HIL_GPS time_usec:uint64:us fix_type:uint8 lat:int32:degE7 lon:int32:degE7 alt:int32:mm eph:uint16 epv:uint16 vel:uint16:cm/s vn:int16:cm/s ve:int16:cm/s vd:int16:cm/s cog:uint16:cdeg satellites_visible:uint8 + id:uint8 yaw:uint16:cdeg
114 HIL_OPTICAL_FLOW time_usec:uint64:us sensor_id:uint8 integration_time_us:uint32:us integrated_x:float32:rad integrated_y:float32:rad integrated_xgyro:float32:rad integrated_ygyro:float32:rad integrated_zgyro:float32:rad temperature:int16:cdegC quality:uint8 time_delta_distance_us:uint32:us distance:float32:m
115 HIL_STATE_QUATERNION time_usec:uint64:us attitude_quaternion:float32[4] rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s lat:int32:degE7 lon:int32:degE7 alt:int32:mm vx:int16:cm/s vy:int16:cm/s vz:int16:cm/s ind_airspeed:uint16:cm/s true_airspeed:uint16:cm/s xacc:int16:mG yacc:int16:mG zacc:int16:mG
116 SCALED_IMU2 time_boot_ms:uint32:ms xacc:int16:mG yacc:int16:mG zacc:int16:mG xgyro:int16:mrad/s ygyro:int16:mrad/s zgyro:int16:mrad/s xmag:int16:mgauss ymag:int16:mgauss zmag:int16:mgauss + temperature:int16:cdegC
117 LOG_REQUEST_LIST target_system:uint8 target_component:uint8 start:uint16 end:uint16
118 LOG_ENTRY id:uint16 num_logs:uint16 last_log_num:uint16 time_utc:uint32:s size:uint32:bytes
119 LOG_REQUEST_DATA target_system:uint8 target_component:uint8 id:uint16 ofs:uint32 count:uint32:bytes
120 LOG_DATA id:uint16 ofs:uint32 count:uint8:bytes data:uint8[90]
121 LOG_ERASE target_system:uint8 target_component:uint8
122 LOG_REQUEST_END target_system:uint8 target_component:uint8
123 GPS_INJECT_DATA target_system:uint8 target_component:uint8 len:uint8:bytes data:uint8[110]
124 GPS2_RAW time_usec:uint64:us fix_type:uint8 lat:int32:degE7 lon:int32:degE7 alt:int32:mm eph:uint16 epv:uint16 vel:uint16:cm/s cog:uint16:cdeg satellites_visible:uint8 dgps_numch:uint8 dgps_age:uint32:ms + yaw:uint16:cdeg alt_ellipsoid:int32:mm h_acc:uint32:mm v_acc:uint32:mm vel_acc:uint32:mm/s hdg_acc:uint32:degE5
125 POWER_STATUS Vcc:uint16:mV Vservo:uint16:mV flags:uint16
126 SERIAL_CONTROL device:uint8 flags:uint8 timeout:uint16:ms baudrate:uint32:bits/s count:uint8:bytes data:uint8[70] + target_system:uint8 target_component:uint8
127 GPS_RTK time_last_baseline_ms:uint32:ms rtk_receiver_id:uint8 wn:uint16 tow:uint32:ms rtk_health:uint8 rtk_rate:uint8:Hz nsats:uint8 baseline_coords_type:uint8 baseline_a_mm:int32:mm baseline_b_mm:int32:mm baseline_c_mm:int32:mm accuracy:uint32 iar_num_hypotheses:int32
128 GPS2_RTK time_last_baseline_ms:uint32:ms rtk_receiver_id:uint8 wn:uint16 tow:uint32:ms rtk_health:uint8 rtk_rate:uint8:Hz nsats:uint8 baseline_coords_type:uint8 baseline_a_mm:int32:mm baseline_b_mm:int32:mm baseline_c_mm:int32:mm accuracy:uint32 iar_num_hypotheses:int32
129 SCALED_IMU3 time_boot_ms:uint32:ms xacc:int16:mG yacc:int16:mG zacc:int16:mG xgyro:int16:mrad/s ygyro:int16:mrad/s zgyro:int16:mrad/s xmag:int16:mgauss ymag:int16:mgauss zmag:int16:mgauss + temperature:int16:cdegC
130 DATA_TRANSMISSION_HANDSHAKE type:uint8 size:uint32:bytes width:uint16 height:uint16 packets:uint16 payload:uint8:bytes jpg_quality:uint8:%
131 ENCAPSULATED_DATA seqnr:uint16 data:uint8[253]
132 DISTANCE_SENSOR time_boot_ms:uint32:ms min_distance:uint16:cm max_distance:uint16:cm current_distance:uint16:cm type:uint8 id:uint8 orientation:uint8 covariance:uint8:cm^2 + horizontal_fov:float32:rad vertical_fov:float32:rad quaternion:float32[4] signal_quality:uint8:%
133 TERRAIN_REQUEST lat:int32:degE7 lon:int32:degE7 grid_spacing:uint16:m mask:uint64
134 TERRAIN_DATA lat:int32:degE7 lon:int32:degE7 grid_spacing:uint16:m gridbit:uint8 data:int16[16]:m
135 TERRAIN_CHECK lat:int32:degE7 lon:int32:degE7
136 TERRAIN_REPORT lat:int32:degE7 lon:int32:degE7 spacing:uint16 terrain_height:float32:m current_height:float32:m pending:uint16 loaded:uint16
137 SCALED_PRESSURE2 time_boot_ms:uint32:ms press_abs:float32:hPa press_diff:float32:hPa temperature:int16:cdegC + temperature_press_diff:int16:cdegC
138 ATT_POS_MOCAP time_usec:uint64:us q:float32[4] x:float32:m y:float32:m z:float32:m + covariance:float32[21]
139 SET_ACTUATOR_CONTROL_TARGET time_usec:uint64:us group_mlx:uint8 target_system:uint8 target_component:uint8 controls:float32[8]
140 ACTUATOR_CONTROL_TARGET time_usec:uint64:us group_mlx:uint8 controls:float32[8]
141 ALTITUDE time_usec:uint64:us altitude_monotonic:float32:m altitude_amsl:float32:m altitude_local:float32:m altitude_relative:float32:m altitude_terrain:float32:m bottom_clearance:float32:m
142 RESOURCE_REQUEST request_id:uint8 uri_type:uint8 uri:uint8[120] transfer_type:uint8 storage:uint8[120]
143 SCALED_PRESSURE3 time_boot_ms:uint32:ms press_abs:float32:hPa press_diff:float32:hPa temperature:int16:cdegC + temperature_press_diff:int16:cdegC
144 FOLLOW_TARGET timestamp:uint64:ms est_capabilities:uint8 lat:int32:degE7 lon:int32:degE7 alt:float32:m vel:float32[3]:m/s acc:float32[3]:m/s/s attitude_q:float32[4] rates:float32[3] position_cov:float32[3] custom_state:uint64
146 CONTROL_SYSTEM_STATE time_usec:uint64:us x_acc:float32:m/s/s y_acc:float32:m/s/s z_acc:float32:m/s/s x_vel:float32:m/s y_vel:float32:m/s z_vel:float32:m/s x_pos:float32:m y_pos:float32:m z_pos:float32:m airspeed:float32:m/s vel_variance:float32[3] pos_variance:float32[3] q:float32[4] roll_rate:float32:rad/s pitch_rate:float32:rad/s yaw_rate:float32:rad/s
147 BATTERY_STATUS id:uint8 battery_function:uint8 type:uint8 temperature:int16:cdegC voltages:uint16[10]:mV current_battery:int16:cA current_consumed:int32:mAh energy_consumed:int32:hJ battery_remaining:int8:% + time_remaining:int32:s charge_state:uint8 voltages_ext:uint16[4]:mV mode:uint8 fault_bitmask:uint32
148 AUTOPILOT_VERSION capabilities:uint64 flight_sw_version:uint32 middleware_sw_version:uint32 os_sw_version:uint32 board_version:uint32 flight_custom_version:uint8[8] middleware_custom_version:uint8[8] os_custom_version:uint8[8] vendor_id:uint16 product_id:uint16 uid:uint64 + uid2:uint8[18]
149 LANDING_TARGET time_usec:uint64:us target_num:uint8 frame:uint8 angle_x:float32:rad angle_y:float32:rad distance:float32:m size_x:float32:rad size_y:float32:rad + x:float32:m y:float32:m z:float32:m q:float32[4] type:uint8 position_valid:uint8
162 FENCE_STATUS breach_status:uint8 breach_count:uint16 breach_type:uint8 breach_time:uint32:ms + breach_mitigation:uint8
192 MAG_CAL_REPORT compass_id:uint8 cal_mask:uint8 cal_status:uint8 autosaved:uint8 fitness:float32:mgauss ofs_x:float32 ofs_y:float32 ofs_z:float32 diag_x:float32 diag_y:float32 diag_z:float32 offdiag_x:float32 offdiag_y:float32 offdiag_z:float32 + orientation_confidence:float32 old_orientation:uint8 new_orientation:uint8 scale_factor:float32
225 EFI_STATUS health:uint8 ecu_index:float32 rpm:float32 fuel_consumed:float32:cm^3 fuel_flow:float32:cm^3/min engine_load:float32:% throttle_position:float32:% spark_dwell_time:float32:ms barometric_pressure:float32:kPa intake_manifold_pressure:float32:kPa intake_manifold_temperature:float32:degC cylinder_head_temperature:float32:degC ignition_timing:float32:deg injection_time:float32:ms exhaust_gas_temperature:float32:degC throttle_out:float32:% pt_compensation:float32 + ignition_voltage:float32:V fuel_pressure:float32:kPa
230 ESTIMATOR_STATUS time_usec:uint64:us flags:uint16 vel_ratio:float32 pos_horiz_ratio:float32 pos_vert_ratio:float32 mag_ratio:float32 hagl_ratio:float32 tas_ratio:float32 pos_horiz_accuracy:float32:m pos_vert_accuracy:float32:m
231 WIND_COV time_usec:uint64:us wind_x:float32:m/s wind_y:float32:m/s wind_z:float32:m/s var_horiz:float32:m/s var_vert:float32:m/s wind_alt:float32:m horiz_accuracy:float32:m/s vert_accuracy:float32:m/s
232 GPS_INPUT time_usec:uint64:us gps_id:uint8 ignore_flags:uint16 time_week_ms:uint32:ms time_week:uint16 fix_type:uint8 lat:int32:degE7 lon:int32:degE7 alt:float32:m hdop:float32 vdop:float32 vn:float32:m/s ve:float32:m/s vd:float32:m/s speed_accuracy:float32:m/s horiz_accuracy:float32:m vert_accuracy:float32:m satellites_visible:uint8 + yaw:uint16:cdeg
233 GPS_RTCM_DATA flags:uint8 len:uint8:bytes data:uint8[180]
234 HIGH_LATENCY base_mode:uint8 custom_mode:uint32 landed_state:uint8 roll:int16:cdeg pitch:int16:cdeg heading:uint16:cdeg throttle:int8:% heading_sp:int16:cdeg latitude:int32:degE7 longitude:int32:degE7 altitude_amsl:int16:m altitude_sp:int16:m airspeed:uint8:m/s airspeed_sp:uint8:m/s groundspeed:uint8:m/s climb_rate:int8:m/s gps_nsat:uint8 gps_fix_type:uint8 battery_remaining:uint8:% temperature:int8:degC temperature_air:int8:degC failsafe:uint8 wp_num:uint8 wp_distance:uint16:m
235 HIGH_LATENCY2 timestamp:uint32:ms type:uint8 autopilot:uint8 custom_mode:uint16 latitude:int32:degE7 longitude:int32:degE7 altitude:int16:m target_altitude:int16:m heading:uint8:deg/2 target_heading:uint8:deg/2 target_distance:uint16:dam throttle:uint8:% airspeed:uint8:m/s*5 airspeed_sp:uint8:m/s*5 groundspeed:uint8:m/s*5 windspeed:uint8:m/s*5 wind_heading:uint8:deg/2 eph:uint8:dm epv:uint8:dm temperature_air:int8:degC climb_rate:int8:dm/s battery:int8:% wp_num:uint16 failure_flags:uint16 custom0:int8 custom1:int8 custom2:int8
241 VIBRATION time_usec:uint64:us vibration_x:float32 vibration_y:float32 vibration_z:float32 clipping_0:uint32 clipping_1:uint32 clipping_2:uint32
242 HOME_POSITION latitude:int32:degE7 longitude:int32:degE7 altitude:int32:mm x:float32:m y:float32:m z:float32:m q:float32[4] approach_x:float32:m approach_y:float32:m approach_z:float32:m + time_usec:uint64:us
243 SET_HOME_POSITION target_system:uint8 latitude:int32:degE7 longitude:int32:degE7 altitude:int32:mm x:float32:m y:float32:m z:float32:m q:float32[4] approach_x:float32:m approach_y:float32:m approach_z:float32:m + time_usec:uint64:us
244 MESSAGE_INTERVAL message_id:uint16 interval_us:int32:us
245 EXTENDED_SYS_STATE vtol_state:uint8 landed_state:uint8
246 ADSB_VEHICLE ICAO_address:uint32 lat:int32:degE7 lon:int32:degE7 altitude_type:uint8 altitude:int32:mm heading:uint16:cdeg hor_velocity:uint16:cm/s ver_velocity:int16:cm/s callsign:char[9] emitter_type:uint8 tslc:uint8:s flags:uint16 squawk:uint16
247 COLLISION src:uint8 id:uint32 action:uint8 threat_level:uint8 time_to_minimum_delta:float32:s altitude_minimum_delta:float32:m horizontal_minimum_delta:float32:m
248 V2_EXTENSION target_network:uint8 target_system:uint8 target_component:uint8 message_type:uint16 payload:uint8[249]
249 MEMORY_VECT address:uint16 ver:uint8 type:uint8 value:int8[32]
250 DEBUG_VECT name:char[10] time_usec:uint64:us x:float32 y:float32 z:float32
251 NAMED_VALUE_FLOAT time_boot_ms:uint32:ms name:char[10] value:float32
252 NAMED_VALUE_INT time_boot_ms:uint32:ms name:char[10] value:int32
253 STATUSTEXT severity:uint8 text:char[50] + id:uint16 chunk_seq:uint8
254 DEBUG time_boot_ms:uint32:ms ind:uint8 value:float32
256 SETUP_SIGNING target_system:uint8 target_component:uint8 secret_key:uint8[32] initial_timestamp:uint64
257 BUTTON_CHANGE time_boot_ms:uint32:ms last_change_ms:uint32:ms state:uint8
258 PLAY_TUNE target_system:uint8 target_component:uint8 tune:char[30] + tune2:char[200]
259 CAMERA_INFORMATION time_boot_ms:uint32:ms vendor_name:uint8[32] model_name:uint8[32] firmware_version:uint32 focal_length:float32:mm sensor_size_h:float32:mm sensor_size_v:float32:mm resolution_h:uint16:pix resolution_v:uint16:pix lens_id:uint8 flags:uint32 cam_definition_version:uint16 cam_definition_uri:char[140] + gimbal_device_id:uint8 camera_device_id:uint8
260 CAMERA_SETTINGS time_boot_ms:uint32:ms mode_id:uint8 + zoomLevel:float32 focusLevel:float32 camera_device_id:uint8
261 STORAGE_INFORMATION time_boot_ms:uint32:ms storage_id:uint8 storage_count:uint8 status:uint8 total_capacity:float32:MiB used_capacity:float32:MiB available_capacity:float32:MiB read_speed:float32:MiB/s write_speed:float32:MiB/s + type:uint8 name:char[32] storage_usage:uint8
262 CAMERA_CAPTURE_STATUS time_boot_ms:uint32:ms image_status:uint8 video_status:uint8 image_interval:float32:s recording_time_ms:uint32:ms available_capacity:float32:MiB + image_count:int32 camera_device_id:uint8
263 CAMERA_IMAGE_CAPTURED time_boot_ms:uint32:ms time_utc:uint64:us camera_id:uint8 lat:int32:degE7 lon:int32:degE7 alt:int32:mm relative_alt:int32:mm q:float32[4] image_index:int32 capture_result:int8 file_url:char[205]
264 FLIGHT_INFORMATION time_boot_ms:uint32:ms arming_time_utc:uint64:us takeoff_time_utc:uint64:us flight_uuid:uint64 + landing_time:uint32:ms
265 MOUNT_ORIENTATION time_boot_ms:uint32:ms roll:float32:deg pitch:float32:deg yaw:float32:deg + yaw_absolute:float32:deg
266 LOGGING_DATA target_system:uint8 target_component:uint8 sequence:uint16 length:uint8:bytes first_message_offset:uint8:bytes data:uint8[249]
267 LOGGING_DATA_ACKED target_system:uint8 target_component:uint8 sequence:uint16 length:uint8:bytes first_message_offset:uint8:bytes data:uint8[249]
268 LOGGING_ACK target_system:uint8 target_component:uint8 sequence:uint16
269 VIDEO_STREAM_INFORMATION stream_id:uint8 count:uint8 type:uint8 flags:uint16 framerate:float32:Hz resolution_h:uint16:pix resolution_v:uint16:pix bitrate:uint32:bits/s rotation:uint16:deg hfov:uint16:deg name:char[32] uri:char[160] + encoding:uint8 camera_device_id:uint8
270 VIDEO_STREAM_STATUS stream_id:uint8 flags:uint16 framerate:float32:Hz resolution_h:uint16:pix resolution_v:uint16:pix bitrate:uint32:bits/s rotation:uint16:deg hfov:uint16:deg + camera_device_id:uint8
271 CAMERA_FOV_STATUS time_boot_ms:uint32:ms lat_camera:int32:degE7 lon_camera:int32:degE7 alt_camera:int32:mm lat_image:int32:degE7 lon_image:int32:degE7 alt_image:int32:mm q:float32[4] hfov:float32:deg vfov:float32:deg + camera_device_id:uint8
275 CAMERA_TRACKING_IMAGE_STATUS tracking_status:uint8 tracking_mode:uint8 target_data:uint8 point_x:float32 point_y:float32 radius:float32 rec_top_x:float32 rec_top_y:float32 rec_bottom_x:float32 rec_bottom_y:float32 + camera_device_id:uint8
276 CAMERA_TRACKING_GEO_STATUS tracking_status:uint8 lat:int32:degE7 lon:int32:degE7 alt:float32:m h_acc:float32:m v_acc:float32:m vel_n:float32:m/s vel_e:float32:m/s vel_d:float32:m/s vel_acc:float32:m/s dist:float32:m hdg:float32:rad hdg_acc:float32:rad + camera_device_id:uint8
277 CAMERA_THERMAL_RANGE time_boot_ms:uint32:ms stream_id:uint8 camera_device_id:uint8 max:float32:degC max_point_x:float32 max_point_y:float32 min:float32:degC min_point_x:float32 min_point_y:float32
280 GIMBAL_MANAGER_INFORMATION time_boot_ms:uint32:ms cap_flags:uint32 gimbal_device_id:uint8 roll_min:float32:rad roll_max:float32:rad pitch_min:float32:rad pitch_max:float32:rad yaw_min:float32:rad yaw_max:float32:rad
281 GIMBAL_MANAGER_STATUS time_boot_ms:uint32:ms flags:uint32 gimbal_device_id:uint8 primary_control_sysid:uint8 primary_control_compid:uint8 secondary_control_sysid:uint8 secondary_control_compid:uint8
282 GIMBAL_MANAGER_SET_ATTITUDE target_system:uint8 target_component:uint8 flags:uint32 gimbal_device_id:uint8 q:float32[4] angular_velocity_x:float32:rad/s angular_velocity_y:float32:rad/s angular_velocity_z:float32:rad/s
283 GIMBAL_DEVICE_INFORMATION time_boot_ms:uint32:ms vendor_name:char[32] model_name:char[32] custom_name:char[32] firmware_version:uint32 hardware_version:uint32 uid:uint64 cap_flags:uint16 custom_cap_flags:uint16 roll_min:float32:rad roll_max:float32:rad pitch_min:float32:rad pitch_max:float32:rad yaw_min:float32:rad yaw_max:float32:rad + gimbal_device_id:uint8 cap_flags2:uint32
284 GIMBAL_DEVICE_SET_ATTITUDE target_system:uint8 target_component:uint8 flags:uint16 q:float32[4] angular_velocity_x:float32:rad/s angular_velocity_y:float32:rad/s angular_velocity_z:float32:rad/s
285 GIMBAL_DEVICE_ATTITUDE_STATUS target_system:uint8 target_component:uint8 time_boot_ms:uint32:ms flags:uint16 q:float32[4] angular_velocity_x:float32:rad/s angular_velocity_y:float32:rad/s angular_velocity_z:float32:rad/s failure_flags:uint32 + delta_yaw:float32:rad delta_yaw_velocity:float32:rad/s gimbal_device_id:uint8
286 AUTOPILOT_STATE_FOR_GIMBAL_DEVICE target_system:uint8 target_component:uint8 time_boot_us:uint64:us q:float32[4] q_estimated_delay_us:uint32:us vx:float32:m/s vy:float32:m/s vz:float32:m/s v_estimated_delay_us:uint32:us feed_forward_angular_velocity_z:float32:rad/s estimator_status:uint16 landed_state:uint8 + angular_velocity_z:float32:rad/s
287 GIMBAL_MANAGER_SET_PITCHYAW target_system:uint8 target_component:uint8 flags:uint32 gimbal_device_id:uint8 pitch:float32:rad yaw:float32:rad pitch_rate:float32:rad/s yaw_rate:float32:rad/s
288 GIMBAL_MANAGER_SET_MANUAL_CONTROL target_system:uint8 target_component:uint8 flags:uint32 gimbal_device_id:uint8 pitch:float32 yaw:float32 pitch_rate:float32 yaw_rate:float32
290 ESC_INFO index:uint8 time_usec:uint64:us counter:uint16 count:uint8 connection_type:uint8 info:uint8 failure_flags:uint16[4] error_count:uint32[4] temperature:int16[4]:cdegC
291 ESC_STATUS index:uint8 time_usec:uint64:us rpm:int32[4]:rpm voltage:float32[4]:V current:float32[4]:A
295 AIRSPEED id:uint8 airspeed:float32:m/s temperature:int16:cdegC raw_press:float32:hPa flags:uint8
296 GLOBAL_POSITION_SENSOR target_system:uint8 target_component:uint8 id:uint8 time_usec:uint64:us processing_time:uint32:us source:uint8 flags:uint8 lat:int32:degE7 lon:int32:degE7 alt_ellipsoid:float32:m alt:float32:m eph:float32:m epv:float32:m
299 WIFI_CONFIG_AP ssid:char[32] password:char[64] + mode:int8 response:int8
300 PROTOCOL_VERSION version:uint16 min_version:uint16 max_version:uint16 spec_version_hash:uint8[8] library_version_hash:uint8[8]
301 AIS_VESSEL MMSI:uint32 lat:int32:degE7 lon:int32:degE7 COG:uint16:cdeg heading:uint16:cdeg velocity:uint16:cm/s turn_rate:int8:ddeg/s navigational_status:uint8 type:uint8 dimension_bow:uint16:m dimension_stern:uint16:m dimension_port:uint8:m dimension_starboard:uint8:m callsign:char[7] name:char[20] tslc:uint16:s flags:uint16
310 UAVCAN_NODE_STATUS time_usec:uint64:us uptime_sec:uint32:s health:uint8 mode:uint8 sub_mode:uint8 vendor_specific_status_code:uint16
311 UAVCAN_NODE_INFO time_usec:uint64:us uptime_sec:uint32:s name:char[80] hw_version_major:uint8 hw_version_minor:uint8 hw_unique_id:uint8[16] sw_version_major:uint8 sw_version_minor:uint8 sw_vcs_commit:uint32
320 PARAM_EXT_REQUEST_READ target_system:uint8 target_component:uint8 param_id:char[16] param_index:int16
321 PARAM_EXT_REQUEST_LIST target_system:uint8 target_component:uint8
322 PARAM_EXT_VALUE param_id:char[16] param_value:char[128] param_type:uint8 param_count:uint16 param_index:uint16
323 PARAM_EXT_SET target_system:uint8 target_component:uint8 param_id:char[16] param_value:char[128] param_type:uint8
324 PARAM_EXT_ACK param_id:char[16] param_value:char[128] param_type:uint8 param_result:uint8
330 OBSTACLE_DISTANCE time_usec:uint64:us sensor_type:uint8 distances:uint16[72]:cm increment:uint8:deg min_distance:uint16:cm max_distance:uint16:cm + increment_f:float32:deg angle_offset:float32:deg frame:uint8
331 ODOMETRY time_usec:uint64:us frame_id:uint8 child_frame_id:uint8 x:float32:m y:float32:m z:float32:m q:float32[4] vx:float32:m/s vy:float32:m/s vz:float32:m/s rollspeed:float32:rad/s pitchspeed:float32:rad/s yawspeed:float32:rad/s pose_covariance:float32[21] velocity_covariance:float32[21] + reset_counter:uint8 estimator_type:uint8 quality:int8:%
332 TRAJECTORY_REPRESENTATION_WAYPOINTS time_usec:uint64:us valid_points:uint8 pos_x:float32[5]:m pos_y:float32[5]:m pos_z:float32[5]:m vel_x:float32[5]:m/s vel_y:float32[5]:m/s vel_z:float32[5]:m/s acc_x:float32[5]:m/s/s acc_y:float32[5]:m/s/s acc_z:float32[5]:m/s/s pos_yaw:float32[5]:rad vel_yaw:float32[5]:rad/s command:uint16[5]
333 TRAJECTORY_REPRESENTATION_BEZIER time_usec:uint64:us valid_points:uint8 pos_x:float32[5]:m pos_y:float32[5]:m pos_z:float32[5]:m delta:float32[5]:s pos_yaw:float32[5]:rad
334 CELLULAR_STATUS status:uint8 failure_reason:uint8 type:uint8 quality:uint8 mcc:uint16 mnc:uint16 lac:uint16 + id:uint8 link_tx_rate:uint32:KiB/s link_rx_rate:uint32:KiB/s cell_tower_id:char[9] band_number:uint8 band_frequency:float32:MHz channel_number:uint32 rx_level:float32:dBm tx_level:float32:dBm rx_quality:float32:dBm sinr:float32:dB
335 ISBD_LINK_STATUS timestamp:uint64:us last_heartbeat:uint64:us failed_sessions:uint16 successful_sessions:uint16 signal_quality:uint8 ring_pending:uint8 tx_session_pending:uint8 rx_session_pending:uint8
336 CELLULAR_CONFIG enable_lte:uint8 enable_pin:uint8 pin:char[16] new_pin:char[16] apn:char[32] puk:char[16] roaming:uint8 response:uint8
339 RAW_RPM index:uint8 frequency:float32:rpm
340 UTM_GLOBAL_POSITION time:uint64:us uas_id:uint8[18] lat:int32:degE7 lon:int32:degE7 alt:int32:mm relative_alt:int32:mm vx:int16:cm/s vy:int16:cm/s vz:int16:cm/s h_acc:uint16:mm v_acc:uint16:mm vel_acc:uint16:cm/s next_lat:int32:degE7 next_lon:int32:degE7 next_alt:int32:mm update_rate:uint16:cs flight_state:uint8 flags:uint8
345 PARAM_ERROR target_system:uint8 target_component:uint8 param_id:char[16] param_index:int16 error:uint8
350 DEBUG_FLOAT_ARRAY time_usec:uint64:us name:char[10] array_id:uint16 + data:float32[58]
360 ORBIT_EXECUTION_STATUS time_usec:uint64:us radius:float32:m frame:uint8 x:int32 y:int32 z:float32:m
361 FIGURE_EIGHT_EXECUTION_STATUS time_usec:uint64:us major_radius:float32:m minor_radius:float32:m orientation:float32:rad frame:uint8 x:int32 y:int32 z:float32:m
370 SMART_BATTERY_INFO id:uint8 battery_function:uint8 type:uint8 capacity_full_specification:int32:mAh capacity_full:int32:mAh cycle_count:uint16 serial_number:char[16] device_name:char[50] weight:uint16:g discharge_minimum_voltage:uint16:mV charging_minimum_voltage:uint16:mV resting_minimum_voltage:uint16:mV + charging_maximum_voltage:uint16:mV cells_in_series:uint8 discharge_maximum_current:uint32:mA discharge_maximum_burst_current:uint32:mA manufacture_date:char[11]
371 FUEL_STATUS id:uint8 maximum_fuel:float32 consumed_fuel:float32 remaining_fuel:float32 percent_remaining:uint8:% flow_rate:float32 temperature:float32:K fuel_type:uint32
372 BATTERY_INFO id:uint8 battery_function:uint8 type:uint8 state_of_health:uint8:% cells_in_series:uint8 cycle_count:uint16 weight:uint16:g discharge_minimum_voltage:float32:V charging_minimum_voltage:float32:V resting_minimum_voltage:float32:V charging_maximum_voltage:float32:V charging_maximum_current:float32:A nominal_voltage:float32:V discharge_maximum_current:float32:A discharge_maximum_burst_current:float32:A design_capacity:float32:Ah full_charge_capacity:float32:Ah manufacture_date:char[9] serial_number:char[32] name:char[50]
373 GENERATOR_STATUS status:uint64 generator_speed:uint16:rpm battery_current:float32:A load_current:float32:A power_generated:float32:W bus_voltage:float32:V rectifier_temperature:int16:degC bat_current_setpoint:float32:A generator_temperature:int16:degC runtime:uint32:s time_until_maintenance:int32:s
375 ACTUATOR_OUTPUT_STATUS time_usec:uint64:us active:uint32 actuator:float32[32]
376 RELAY_STATUS time_boot_ms:uint32:ms on:uint16 present:uint16
380 TIME_ESTIMATE_TO_TARGET safe_return:int32:s land:int32:s mission_next_item:int32:s mission_end:int32:s commanded_action:int32:s
385 TUNNEL target_system:uint8 target_component:uint8 payload_type:uint16 payload_length:uint8 payload:uint8[128]
386 CAN_FRAME target_system:uint8 target_component:uint8 bus:uint8 len:uint8 id:uint32 data:uint8[8]
387 CANFD_FRAME target_system:uint8 target_component:uint8 bus:uint8 len:uint8 id:uint32 data:uint8[64]
388 CAN_FILTER_MODIFY target_system:uint8 target_component:uint8 bus:uint8 operation:uint8 num_ids:uint8 ids:uint16[16]
390 ONBOARD_COMPUTER_STATUS time_usec:uint64:us uptime:uint32:ms type:uint8 cpu_cores:uint8[8] cpu_combined:uint8[10] gpu_cores:uint8[4] gpu_combined:uint8[10] temperature_board:int8:degC temperature_core:int8[8]:degC fan_speed:int16[4]:rpm ram_usage:uint32:MiB ram_total:uint32:MiB storage_type:uint32[4] storage_usage:uint32[4]:MiB storage_total:uint32[4]:MiB link_type:uint32[6] link_tx_rate:uint32[6]:KiB/s link_rx_rate:uint32[6]:KiB/s link_tx_max:uint32[6]:KiB/s link_rx_max:uint32[6]:KiB/s + status_flags:uint16
395 COMPONENT_INFORMATION time_boot_ms:uint32:ms general_metadata_file_crc:uint32 general_metadata_uri:char[100] peripherals_metadata_file_crc:uint32 peripherals_metadata_uri:char[100]
396 COMPONENT_INFORMATION_BASIC time_boot_ms:uint32:ms capabilities:uint64 time_manufacture_s:uint32:s vendor_name:char[32] model_name:char[32] software_version:char[24] hardware_version:char[24] serial_number:char[32]
397 COMPONENT_METADATA time_boot_ms:uint32:ms file_crc:uint32 uri:char[100]
400 PLAY_TUNE_V2 target_system:uint8 target_component:uint8 format:uint32 tune:char[248]
401 SUPPORTED_TUNES target_system:uint8 target_component:uint8 format:uint32
410 EVENT destination_component:uint8 destination_system:uint8 id:uint32 event_time_boot_ms:uint32:ms sequence:uint16 log_levels:uint8 arguments:uint8[40]
411 CURRENT_EVENT_SEQUENCE sequence:uint16 flags:uint8
412 REQUEST_EVENT target_system:uint8 target_component:uint8 first_sequence:uint16 last_sequence:uint16
413 RESPONSE_EVENT_ERROR target_system:uint8 target_component:uint8 sequence:uint16 sequence_oldest_available:uint16 reason:uint8
435 AVAILABLE_MODES number_modes:uint8 mode_index:uint8 standard_mode:uint8 custom_mode:uint32 properties:uint32 mode_name:char[35]
436 CURRENT_MODE standard_mode:uint8 custom_mode:uint32 intended_custom_mode:uint32
437 AVAILABLE_MODES_MONITOR seq:uint8
440 ILLUMINATOR_STATUS uptime_ms:uint32:ms enable:uint8 mode_bitmask:uint8 error_status:uint32 mode:uint8 brightness:float32:% strobe_period:float32:s strobe_duty_cycle:float32:% temp_c:float32 min_strobe_period:float32:s max_strobe_period:float32:s
9000 WHEEL_DISTANCE time_usec:uint64:us count:uint8 distance:float64[16]:m
9005 WINCH_STATUS time_usec:uint64:us line_length:float32:m speed:float32:m/s tension:float32:kg voltage:float32:V current:float32:A temperature:int16:degC status:uint32
12900 OPEN_DRONE_ID_BASIC_ID target_system:uint8 target_component:uint8 id_or_mac:uint8[20] id_type:uint8 ua_type:uint8 uas_id:uint8[20]
12901 OPEN_DRONE_ID_LOCATION target_system:uint8 target_component:uint8 id_or_mac:uint8[20] status:uint8 direction:uint16:cdeg speed_horizontal:uint16:cm/s speed_vertical:int16:cm/s latitude:int32:degE7 longitude:int32:degE7 altitude_barometric:float32:m altitude_geodetic:float32:m height_reference:uint8 height:float32:m horizontal_accuracy:uint8 vertical_accuracy:uint8 barometer_accuracy:uint8 speed_accuracy:uint8 timestamp:float32:s timestamp_accuracy:uint8
12902 OPEN_DRONE_ID_AUTHENTICATION target_system:uint8 target_component:uint8 id_or_mac:uint8[20] authentication_type:uint8 data_page:uint8 last_page_index:uint8 length:uint8:bytes timestamp:uint32:s authentication_data:uint8[23]
12903 OPEN_DRONE_ID_SELF_ID target_system:uint8 target_component:uint8 id_or_mac:uint8[20] description_type:uint8 description:char[23]
12904 OPEN_DRONE_ID_SYSTEM target_system:uint8 target_component:uint8 id_or_mac:uint8[20] operator_location_type:uint8 classification_type:uint8 operator_latitude:int32:degE7 operator_longitude:int32:degE7 area_count:uint16 area_radius:uint16:m area_ceiling:float32:m area_floor:float32:m category_eu:uint8 class_eu:uint8 operator_altitude_geo:float32:m timestamp:uint32:s
12905 OPEN_DRONE_ID_OPERATOR_ID target_system:uint8 target_component:uint8 id_or_mac:uint8[20] operator_id_type:uint8 operator_id:char[20]
12915 OPEN_DRONE_ID_MESSAGE_PACK target_system:uint8 target_component:uint8 id_or_mac:uint8[20] single_message_size:uint8:bytes msg_pack_size:uint8 messages:uint8[225]
12918 OPEN_DRONE_ID_ARM_STATUS status:uint8 error:char[50]
12919 OPEN_DRONE_ID_SYSTEM_UPDATE target_system:uint8 target_component:uint8 operator_latitude:int32:degE7 operator_longitude:int32:degE7 operator_altitude_geo:float32:m timestamp:uint32:s
12920 HYGROMETER_SENSOR id:uint8 temperature:int16:cdegC humidity:uint16:c%
`;
