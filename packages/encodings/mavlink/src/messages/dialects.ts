// Written by tools/config/mavlink-table.js, from the definitions of the MAVLink project (mavlink.io).

/** The messages of ardupilotmega, uAvionix, icarous, loweheiser, cubepilot, csAirLink, ASLUAV, AVSSUAS, storm32, ualberta, marsh, development. */
export const DIALECTS: string = `
53 MISSION_CHECKSUM mission_type:uint8 checksum:uint32
150 SENSOR_OFFSETS mag_ofs_x:int16 mag_ofs_y:int16 mag_ofs_z:int16 mag_declination:float32:rad raw_press:int32 raw_temp:int32 gyro_cal_x:float32 gyro_cal_y:float32 gyro_cal_z:float32 accel_cal_x:float32 accel_cal_y:float32 accel_cal_z:float32
151 SET_MAG_OFFSETS target_system:uint8 target_component:uint8 mag_ofs_x:int16 mag_ofs_y:int16 mag_ofs_z:int16
152 MEMINFO brkval:uint16 freemem:uint16:bytes + freemem32:uint32:bytes
153 AP_ADC adc1:uint16 adc2:uint16 adc3:uint16 adc4:uint16 adc5:uint16 adc6:uint16
154 DIGICAM_CONFIGURE target_system:uint8 target_component:uint8 mode:uint8 shutter_speed:uint16 aperture:uint8 iso:uint8 exposure_type:uint8 command_id:uint8 engine_cut_off:uint8:ds extra_param:uint8 extra_value:float32
155 DIGICAM_CONTROL target_system:uint8 target_component:uint8 session:uint8 zoom_pos:uint8 zoom_step:int8 focus_lock:uint8 shot:uint8 command_id:uint8 extra_param:uint8 extra_value:float32
156 MOUNT_CONFIGURE target_system:uint8 target_component:uint8 mount_mode:uint8 stab_roll:uint8 stab_pitch:uint8 stab_yaw:uint8
157 MOUNT_CONTROL target_system:uint8 target_component:uint8 input_a:int32 input_b:int32 input_c:int32 save_position:uint8
158 MOUNT_STATUS target_system:uint8 target_component:uint8 pointing_a:int32:cdeg pointing_b:int32:cdeg pointing_c:int32:cdeg + mount_mode:uint8
160 FENCE_POINT target_system:uint8 target_component:uint8 idx:uint8 count:uint8 lat:float32:deg lng:float32:deg
161 FENCE_FETCH_POINT target_system:uint8 target_component:uint8 idx:uint8
163 AHRS omegaIx:float32:rad/s omegaIy:float32:rad/s omegaIz:float32:rad/s accel_weight:float32 renorm_val:float32 error_rp:float32 error_yaw:float32
164 SIMSTATE roll:float32:rad pitch:float32:rad yaw:float32:rad xacc:float32:m/s/s yacc:float32:m/s/s zacc:float32:m/s/s xgyro:float32:rad/s ygyro:float32:rad/s zgyro:float32:rad/s lat:int32:degE7 lng:int32:degE7
165 HWSTATUS Vcc:uint16:mV I2Cerr:uint8
166 RADIO rssi:uint8 remrssi:uint8 txbuf:uint8:% noise:uint8 remnoise:uint8 rxerrors:uint16 fixed:uint16
167 LIMITS_STATUS limits_state:uint8 last_trigger:uint32:ms last_action:uint32:ms last_recovery:uint32:ms last_clear:uint32:ms breach_count:uint16 mods_enabled:uint8 mods_required:uint8 mods_triggered:uint8
168 WIND direction:float32:deg speed:float32:m/s speed_z:float32:m/s
169 DATA16 type:uint8 len:uint8:bytes data:uint8[16]
170 DATA32 type:uint8 len:uint8:bytes data:uint8[32]
171 DATA64 type:uint8 len:uint8:bytes data:uint8[64]
172 DATA96 type:uint8 len:uint8:bytes data:uint8[96]
173 RANGEFINDER distance:float32:m voltage:float32:V
174 AIRSPEED_AUTOCAL vx:float32:m/s vy:float32:m/s vz:float32:m/s diff_pressure:float32:Pa EAS2TAS:float32 ratio:float32 state_x:float32 state_y:float32 state_z:float32 Pax:float32 Pby:float32 Pcz:float32
175 RALLY_POINT target_system:uint8 target_component:uint8 idx:uint8 count:uint8 lat:int32:degE7 lng:int32:degE7 alt:int16:m break_alt:int16:m land_dir:uint16:cdeg flags:uint8
176 RALLY_FETCH_POINT target_system:uint8 target_component:uint8 idx:uint8
177 COMPASSMOT_STATUS throttle:uint16:d% current:float32:A interference:uint16:% CompensationX:float32 CompensationY:float32 CompensationZ:float32
178 AHRS2 roll:float32:rad pitch:float32:rad yaw:float32:rad altitude:float32:m lat:int32:degE7 lng:int32:degE7
179 CAMERA_STATUS time_usec:uint64:us target_system:uint8 cam_idx:uint8 img_idx:uint16 event_id:uint8 p1:float32 p2:float32 p3:float32 p4:float32
180 CAMERA_FEEDBACK time_usec:uint64:us target_system:uint8 cam_idx:uint8 img_idx:uint16 lat:int32:degE7 lng:int32:degE7 alt_msl:float32:m alt_rel:float32:m roll:float32:deg pitch:float32:deg yaw:float32:deg foc_len:float32:mm flags:uint8 + completed_captures:uint16
181 BATTERY2 voltage:uint16:mV current_battery:int16:cA
182 AHRS3 roll:float32:rad pitch:float32:rad yaw:float32:rad altitude:float32:m lat:int32:degE7 lng:int32:degE7 v1:float32 v2:float32 v3:float32 v4:float32
183 AUTOPILOT_VERSION_REQUEST target_system:uint8 target_component:uint8
184 REMOTE_LOG_DATA_BLOCK target_system:uint8 target_component:uint8 seqno:uint32 data:uint8[200]
185 REMOTE_LOG_BLOCK_STATUS target_system:uint8 target_component:uint8 seqno:uint32 status:uint8
186 LED_CONTROL target_system:uint8 target_component:uint8 instance:uint8 pattern:uint8 custom_len:uint8 custom_bytes:uint8[24]
191 MAG_CAL_PROGRESS compass_id:uint8 cal_mask:uint8 cal_status:uint8 attempt:uint8 completion_pct:uint8:% completion_mask:uint8[10] direction_x:float32 direction_y:float32 direction_z:float32
193 EKF_STATUS_REPORT flags:uint16 velocity_variance:float32 pos_horiz_variance:float32 pos_vert_variance:float32 compass_variance:float32 terrain_alt_variance:float32 + airspeed_variance:float32
194 PID_TUNING axis:uint8 desired:float32 achieved:float32 FF:float32 P:float32 I:float32 D:float32 + SRate:float32 PDmod:float32
195 DEEPSTALL landing_lat:int32:degE7 landing_lon:int32:degE7 path_lat:int32:degE7 path_lon:int32:degE7 arc_entry_lat:int32:degE7 arc_entry_lon:int32:degE7 altitude:float32:m expected_travel_distance:float32:m cross_track_error:float32:m stage:uint8
200 GIMBAL_REPORT target_system:uint8 target_component:uint8 delta_time:float32:s delta_angle_x:float32:rad delta_angle_y:float32:rad delta_angle_z:float32:rad delta_velocity_x:float32:m/s delta_velocity_y:float32:m/s delta_velocity_z:float32:m/s joint_roll:float32:rad joint_el:float32:rad joint_az:float32:rad
201 GIMBAL_CONTROL target_system:uint8 target_component:uint8 demanded_rate_x:float32:rad/s demanded_rate_y:float32:rad/s demanded_rate_z:float32:rad/s
214 GIMBAL_TORQUE_CMD_REPORT target_system:uint8 target_component:uint8 rl_torque_cmd:int16 el_torque_cmd:int16 az_torque_cmd:int16
215 GOPRO_HEARTBEAT status:uint8 capture_mode:uint8 flags:uint8
216 GOPRO_GET_REQUEST target_system:uint8 target_component:uint8 cmd_id:uint8
217 GOPRO_GET_RESPONSE cmd_id:uint8 status:uint8 value:uint8[4]
218 GOPRO_SET_REQUEST target_system:uint8 target_component:uint8 cmd_id:uint8 value:uint8[4]
219 GOPRO_SET_RESPONSE cmd_id:uint8 status:uint8
220 NAV_FILTER_BIAS usec:uint64 accel_0:float32 accel_1:float32 accel_2:float32 gyro_0:float32 gyro_1:float32 gyro_2:float32
221 RADIO_CALIBRATION aileron:uint16[3] elevator:uint16[3] rudder:uint16[3] gyro:uint16[2] pitch:uint16[5] throttle:uint16[5]
222 UALBERTA_SYS_STATUS mode:uint8 nav_mode:uint8 pilot:uint8
223 COMMAND_INT_STAMPED utc_time:uint32 vehicle_timestamp:uint64 target_system:uint8 target_component:uint8 frame:uint8 command:uint16 current:uint8 autocontinue:uint8 param1:float32 param2:float32 param3:float32 param4:float32 x:int32 y:int32 z:float32
224 COMMAND_LONG_STAMPED utc_time:uint32 vehicle_timestamp:uint64 target_system:uint8 target_component:uint8 command:uint16 confirmation:uint8 param1:float32 param2:float32 param3:float32 param4:float32 param5:float32 param6:float32 param7:float32
226 RPM rpm1:float32 rpm2:float32
292 ESC_EEPROM target_system:uint8 target_component:uint8 firmware:uint8 msg_index:uint8 msg_count:uint8 esc_index:uint8 write_mask:uint32[6] length:uint8 data:uint8[192]
354 SET_VELOCITY_LIMITS target_system:uint8 target_component:uint8 horizontal_speed_limit:float32:m/s vertical_speed_limit:float32:m/s yaw_rate_limit:float32:rad/s
355 VELOCITY_LIMITS horizontal_speed_limit:float32:m/s vertical_speed_limit:float32:m/s yaw_rate_limit:float32:rad/s
369 BATTERY_STATUS_V2 id:uint8 temperature:int16:cdegC voltage:float32:V current:float32:A capacity_consumed:float32:Ah capacity_remaining:float32:Ah state_of_charge:float32:% status_flags:uint32
414 GROUP_START group_id:uint32 mission_checksum:uint32 time_usec:uint64:us
415 GROUP_END group_id:uint32 mission_checksum:uint32 time_usec:uint64:us
420 RADIO_RC_CHANNELS target_system:uint8 target_component:uint8 time_last_update_ms:uint32:ms flags:uint16 count:uint8 + channels:int16[32]
421 RC_CHANNELS_OVERRIDE_V2 target_system:uint8 target_component:uint8 active_mask:uint32 + channels:int16[32]
441 GNSS_INTEGRITY id:uint8 system_errors:uint32 authentication_state:uint8 jamming_state:uint8 spoofing_state:uint8 raim_state:uint8 raim_hfom:uint16:cm raim_vfom:uint16:cm corrections_quality:uint8 system_status_summary:uint8 gnss_signal_quality:uint8 post_processing_quality:uint8
510 TARGET_ABSOLUTE timestamp:uint64:us id:uint8 sensor_capabilities:uint8 lat:int32:degE7 lon:int32:degE7 alt:float32:m vel:float32[3]:m/s acc:float32[3]:m/s/s q_target:float32[4] rates:float32[3]:rad/s position_std:float32[2]:m vel_std:float32[3]:m/s acc_std:float32[3]:m/s/s
511 TARGET_RELATIVE timestamp:uint64:us id:uint8 frame:uint8 x:float32:m y:float32:m z:float32:m pos_std:float32[3]:m yaw_std:float32:rad q_target:float32[4] q_sensor:float32[4] type:uint8
512 CONTROL_STATUS flags:uint8 gcs_main:uint8 gcs_secondary:uint8[10]
513 RANGING_BEACON time_usec:uint64:us target_system:uint8 target_component:uint8 beacon_id:uint16 range:uint32:mm lat:int32:degE7 lon:int32:degE7 alt:float32:m alt_type:uint8 hacc_est:uint32:mm vacc_est:uint32:mm carrier_freq:uint16:MHz range_accuracy:uint32:mm sequence:uint8 status:uint8
514 ESTIMATOR_SENSOR_FUSION_STATUS intended:uint8[9] active:uint8[9] test_ratio:float32[9]
8002 SENS_POWER adc121_vspb_volt:float32:V adc121_cspb_amp:float32:A adc121_cs1_amp:float32:A adc121_cs2_amp:float32:A
8003 SENS_MPPT mppt_timestamp:uint64:us mppt1_volt:float32:V mppt1_amp:float32:A mppt1_pwm:uint16:us mppt1_status:uint8 mppt2_volt:float32:V mppt2_amp:float32:A mppt2_pwm:uint16:us mppt2_status:uint8 mppt3_volt:float32:V mppt3_amp:float32:A mppt3_pwm:uint16:us mppt3_status:uint8
8004 ASLCTRL_DATA timestamp:uint64:us aslctrl_mode:uint8 h:float32 hRef:float32 hRef_t:float32 PitchAngle:float32:deg PitchAngleRef:float32:deg q:float32 qRef:float32 uElev:float32 uThrot:float32 uThrot2:float32 nZ:float32 AirspeedRef:float32:m/s SpoilersEngaged:uint8 YawAngle:float32:deg YawAngleRef:float32:deg RollAngle:float32:deg RollAngleRef:float32:deg p:float32 pRef:float32 r:float32 rRef:float32 uAil:float32 uRud:float32
8005 ASLCTRL_DEBUG i32_1:uint32 i8_1:uint8 i8_2:uint8 f_1:float32 f_2:float32 f_3:float32 f_4:float32 f_5:float32 f_6:float32 f_7:float32 f_8:float32
8006 ASLUAV_STATUS LED_status:uint8 SATCOM_status:uint8 Servo_status:uint8[8] Motor_rpm:float32
8007 EKF_EXT timestamp:uint64:us Windspeed:float32:m/s WindDir:float32:rad WindZ:float32:m/s Airspeed:float32:m/s beta:float32:rad alpha:float32:rad
8008 ASL_OBCTRL timestamp:uint64:us uElev:float32 uThrot:float32 uThrot2:float32 uAilL:float32 uAilR:float32 uRud:float32 obctrl_status:uint8
8009 SENS_ATMOS timestamp:uint64:us TempAmbient:float32:degC Humidity:float32:%
8010 SENS_BATMON batmon_timestamp:uint64:us temperature:float32:degC voltage:uint16:mV current:int16:mA SoC:uint8 batterystatus:uint16 serialnumber:uint16 safetystatus:uint32 operationstatus:uint32 cellvoltage1:uint16:mV cellvoltage2:uint16:mV cellvoltage3:uint16:mV cellvoltage4:uint16:mV cellvoltage5:uint16:mV cellvoltage6:uint16:mV
8011 FW_SOARING_DATA timestamp:uint64:ms timestampModeChanged:uint64:ms xW:float32:m/s xR:float32:m xLat:float32:deg xLon:float32:deg VarW:float32 VarR:float32 VarLat:float32 VarLon:float32 LoiterRadius:float32:m LoiterDirection:float32 DistToSoarPoint:float32:m vSinkExp:float32:m/s z1_LocalUpdraftSpeed:float32:m/s z2_DeltaRoll:float32:deg z1_exp:float32 z2_exp:float32 ThermalGSNorth:float32:m/s ThermalGSEast:float32:m/s TSE_dot:float32:m/s DebugVar1:float32 DebugVar2:float32 ControlMode:uint8 valid:uint8
8012 SENSORPOD_STATUS timestamp:uint64:ms visensor_rate_1:uint8 visensor_rate_2:uint8 visensor_rate_3:uint8 visensor_rate_4:uint8 recording_nodes_count:uint8 cpu_temp:uint8:degC free_space:uint16
8013 SENS_POWER_BOARD timestamp:uint64:us pwr_brd_status:uint8 pwr_brd_led_status:uint8 pwr_brd_system_volt:float32:V pwr_brd_servo_volt:float32:V pwr_brd_digital_volt:float32:V pwr_brd_mot_l_amp:float32:A pwr_brd_mot_r_amp:float32:A pwr_brd_analog_amp:float32:A pwr_brd_digital_amp:float32:A pwr_brd_ext_amp:float32:A pwr_brd_aux_amp:float32:A
8014 GSM_LINK_STATUS timestamp:uint64:us gsm_modem_type:uint8 gsm_link_type:uint8 rssi:uint8 rsrp_rscp:uint8 sinr_ecio:uint8 rsrq:uint8
8015 SATCOM_LINK_STATUS timestamp:uint64:us last_heartbeat:uint64:us failed_sessions:uint16 successful_sessions:uint16 signal_quality:uint8 ring_pending:uint8 tx_session_pending:uint8 rx_session_pending:uint8
8016 SENSOR_AIRFLOW_ANGLES timestamp:uint64:us angleofattack:float32:deg angleofattack_valid:uint8 sideslip:float32:deg sideslip_valid:uint8
10001 UAVIONIX_ADSB_OUT_CFG ICAO:uint32 callsign:char[9] emitterType:uint8 aircraftSize:uint8 gpsOffsetLat:uint8 gpsOffsetLon:uint8 stallSpeed:uint16:cm/s rfSelect:uint8
10002 UAVIONIX_ADSB_OUT_DYNAMIC utcTime:uint32:s gpsLat:int32:degE7 gpsLon:int32:degE7 gpsAlt:int32:mm gpsFix:uint8 numSats:uint8 baroAltMSL:int32:mbar accuracyHor:uint32:mm accuracyVert:uint16:cm accuracyVel:uint16:mm/s velVert:int16:cm/s velNS:int16:cm/s VelEW:int16:cm/s emergencyStatus:uint8 state:uint16 squawk:uint16
10003 UAVIONIX_ADSB_TRANSCEIVER_HEALTH_REPORT rfHealth:uint8
10004 UAVIONIX_ADSB_OUT_CFG_REGISTRATION registration:char[9]
10005 UAVIONIX_ADSB_OUT_CFG_FLIGHTID flight_id:char[9]
10006 UAVIONIX_ADSB_GET ReqMessageId:uint32
10007 UAVIONIX_ADSB_OUT_CONTROL state:uint8 baroAltMSL:int32:mbar squawk:uint16 emergencyStatus:uint8 flight_id:char[8] x_bit:uint8
10008 UAVIONIX_ADSB_OUT_STATUS state:uint8 squawk:uint16 NIC_NACp:uint8 boardTemp:uint8 fault:uint8 flight_id:char[8]
10151 LOWEHEISER_GOV_EFI volt_batt:float32:V curr_batt:float32:A curr_gen:float32:A curr_rot:float32:A fuel_level:float32:l throttle:float32:% runtime:uint32:s until_maintenance:int32:s rectifier_temp:float32:degC generator_temp:float32:degC efi_batt:float32:V efi_rpm:float32:rpm efi_pw:float32:ms efi_fuel_flow:float32 efi_fuel_consumed:float32:l efi_baro:float32:kPa efi_mat:float32:degC efi_clt:float32:degC efi_tps:float32:% efi_exhaust_gas_temperature:float32:degC efi_index:uint8 generator_status:uint16 efi_status:uint16
11000 DEVICE_OP_READ target_system:uint8 target_component:uint8 request_id:uint32 bustype:uint8 bus:uint8 address:uint8 busname:char[40] regstart:uint8 count:uint8 + bank:uint8
11001 DEVICE_OP_READ_REPLY request_id:uint32 result:uint8 regstart:uint8 count:uint8 data:uint8[128] + bank:uint8
11002 DEVICE_OP_WRITE target_system:uint8 target_component:uint8 request_id:uint32 bustype:uint8 bus:uint8 address:uint8 busname:char[40] regstart:uint8 count:uint8 data:uint8[128] + bank:uint8
11003 DEVICE_OP_WRITE_REPLY request_id:uint32 result:uint8
11004 SECURE_COMMAND target_system:uint8 target_component:uint8 sequence:uint32 operation:uint32 data_length:uint8 sig_length:uint8 data:uint8[220]
11005 SECURE_COMMAND_REPLY sequence:uint32 operation:uint32 result:uint8 data_length:uint8 data:uint8[220]
11010 ADAP_TUNING axis:uint8 desired:float32:deg/s achieved:float32:deg/s error:float32 theta:float32 omega:float32 sigma:float32 theta_dot:float32 omega_dot:float32 sigma_dot:float32 f:float32 f_dot:float32 u:float32
11011 VISION_POSITION_DELTA time_usec:uint64:us time_delta_usec:uint64:us angle_delta:float32[3]:rad position_delta:float32[3]:m confidence:float32:%
11020 AOA_SSA time_usec:uint64:us AOA:float32:deg SSA:float32:deg
11030 ESC_TELEMETRY_1_TO_4 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11031 ESC_TELEMETRY_5_TO_8 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11032 ESC_TELEMETRY_9_TO_12 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11033 OSD_PARAM_CONFIG target_system:uint8 target_component:uint8 request_id:uint32 osd_screen:uint8 osd_index:uint8 param_id:char[16] config_type:uint8 min_value:float32 max_value:float32 increment:float32
11034 OSD_PARAM_CONFIG_REPLY request_id:uint32 result:uint8
11035 OSD_PARAM_SHOW_CONFIG target_system:uint8 target_component:uint8 request_id:uint32 osd_screen:uint8 osd_index:uint8
11036 OSD_PARAM_SHOW_CONFIG_REPLY request_id:uint32 result:uint8 param_id:char[16] config_type:uint8 min_value:float32 max_value:float32 increment:float32
11037 OBSTACLE_DISTANCE_3D time_boot_ms:uint32:ms sensor_type:uint8 frame:uint8 obstacle_id:uint16 x:float32:m y:float32:m z:float32:m min_distance:float32:m max_distance:float32:m
11038 WATER_DEPTH time_boot_ms:uint32:ms id:uint8 healthy:uint8 lat:int32:degE7 lng:int32:degE7 alt:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad distance:float32:m temperature:float32:degC
11039 MCU_STATUS id:uint8 MCU_temperature:int16:cdegC MCU_voltage:uint16:mV MCU_voltage_min:uint16:mV MCU_voltage_max:uint16:mV
11040 ESC_TELEMETRY_13_TO_16 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11041 ESC_TELEMETRY_17_TO_20 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11042 ESC_TELEMETRY_21_TO_24 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11043 ESC_TELEMETRY_25_TO_28 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11044 ESC_TELEMETRY_29_TO_32 temperature:uint8[4]:degC voltage:uint16[4]:cV current:uint16[4]:cA totalcurrent:uint16[4]:mAh rpm:uint16[4]:rpm count:uint16[4]
11060 NAMED_VALUE_STRING time_boot_ms:uint32:ms name:char[10] value:char[64]
42000 ICAROUS_HEARTBEAT status:uint8
42001 ICAROUS_KINEMATIC_BANDS numBands:int8 type1:uint8 min1:float32:deg max1:float32:deg type2:uint8 min2:float32:deg max2:float32:deg type3:uint8 min3:float32:deg max3:float32:deg type4:uint8 min4:float32:deg max4:float32:deg type5:uint8 min5:float32:deg max5:float32:deg
50001 CUBEPILOT_RAW_RC rc_raw:uint8[32]
50002 HERELINK_VIDEO_STREAM_INFORMATION camera_id:uint8 status:uint8 framerate:float32:Hz resolution_h:uint16:pix resolution_v:uint16:pix bitrate:uint32:bits/s rotation:uint16:deg uri:char[230]
50003 HERELINK_TELEM rssi:uint8 snr:int16 rf_freq:uint32 link_bw:uint32 link_rate:uint32 cpu_temp:int16 board_temp:int16
50004 CUBEPILOT_FIRMWARE_UPDATE_START target_system:uint8 target_component:uint8 size:uint32:bytes crc:uint32
50005 CUBEPILOT_FIRMWARE_UPDATE_RESP target_system:uint8 target_component:uint8 offset:uint32:bytes
52000 AIRLINK_AUTH login:char[50] password:char[50]
52001 AIRLINK_AUTH_RESPONSE resp_type:uint8
52501 CONTROL_LOADING_AXIS time_boot_ms:uint32:ms axis:uint8 position:float32:deg velocity:float32:deg/s force:float32
52502 MOTION_PLATFORM_STATE time_boot_ms:uint32:ms health:uint8 mode:uint8 x:float32:m y:float32:m z:float32:m roll:float32:rad pitch:float32:rad yaw:float32:rad vel_x:float32:m/s vel_y:float32:m/s vel_z:float32:m/s vel_roll:float32:rad/s vel_pitch:float32:rad/s vel_yaw:float32:rad/s acc_x:float32:m/s/s acc_y:float32:m/s/s acc_z:float32:m/s/s acc_roll:float32 acc_pitch:float32 acc_yaw:float32
52503 REXROTH_MOTION_PLATFORM time_boot_ms:uint32:ms frame_count:uint32 motion_status:uint32 error_code:uint8 actuator1:float32:m actuator2:float32:m actuator3:float32:m actuator4:float32:m actuator5:float32:m actuator6:float32:m platform_setpoint_x:float32:m platform_setpoint_y:float32:m platform_setpoint_z:float32:m platform_setpoint_roll:float32:rad platform_setpoint_pitch:float32:rad platform_setpoint_yaw:float32:rad effect_setpoint_x:float32:m effect_setpoint_y:float32:m effect_setpoint_z:float32:m effect_setpoint_roll:float32:rad effect_setpoint_pitch:float32:rad effect_setpoint_yaw:float32:rad
52504 MOTION_CUE_EXTRA time_boot_ms:uint32:ms vel_roll:float32:rad/s vel_pitch:float32:rad/s vel_yaw:float32:rad/s acc_x:float32:m/s/s acc_y:float32:m/s/s acc_z:float32:m/s/s
52505 EYE_TRACKING_DATA time_usec:uint64:us sensor_id:uint8 gaze_origin_x:float32:m gaze_origin_y:float32:m gaze_origin_z:float32:m gaze_direction_x:float32 gaze_direction_y:float32 gaze_direction_z:float32 video_gaze_x:float32 video_gaze_y:float32 surface_id:uint8 surface_gaze_x:float32 surface_gaze_y:float32
60000 AUTOPILOT_STATE_FOR_GIMBAL_DEVICE_EXT target_system:uint8 target_component:uint8 time_boot_us:uint64:us wind_x:float32:m/s wind_y:float32:m/s wind_correction_angle:float32:rad
60010 STORM32_GIMBAL_MANAGER_INFORMATION gimbal_id:uint8 device_cap_flags:uint32 manager_cap_flags:uint32 roll_min:float32:rad roll_max:float32:rad pitch_min:float32:rad pitch_max:float32:rad yaw_min:float32:rad yaw_max:float32:rad
60011 STORM32_GIMBAL_MANAGER_STATUS gimbal_id:uint8 supervisor:uint8 device_flags:uint16 manager_flags:uint16 profile:uint8
60012 STORM32_GIMBAL_MANAGER_CONTROL target_system:uint8 target_component:uint8 gimbal_id:uint8 client:uint8 device_flags:uint16 manager_flags:uint16 q:float32[4] angular_velocity_x:float32:rad/s angular_velocity_y:float32:rad/s angular_velocity_z:float32:rad/s
60013 STORM32_GIMBAL_MANAGER_CONTROL_PITCHYAW target_system:uint8 target_component:uint8 gimbal_id:uint8 client:uint8 device_flags:uint16 manager_flags:uint16 pitch:float32:rad yaw:float32:rad pitch_rate:float32:rad/s yaw_rate:float32:rad/s
60014 STORM32_GIMBAL_MANAGER_CORRECT_ROLL target_system:uint8 target_component:uint8 gimbal_id:uint8 client:uint8 roll:float32:rad
60020 QSHOT_STATUS mode:uint16 shot_state:uint16
60040 FRSKY_PASSTHROUGH_ARRAY time_boot_ms:uint32:ms count:uint8 packet_buf:uint8[240]
60041 PARAM_VALUE_ARRAY param_count:uint16 param_index_first:uint16 param_array_len:uint8 flags:uint16 packet_buf:uint8[248]
60045 MLRS_RADIO_LINK_STATS target_system:uint8 target_component:uint8 flags:uint16 rx_LQ_rc:uint8:c% rx_LQ_ser:uint8:c% rx_rssi1:uint8 rx_snr1:int8 tx_LQ_ser:uint8:c% tx_rssi1:uint8 tx_snr1:int8 rx_rssi2:uint8 rx_snr2:int8 tx_rssi2:uint8 tx_snr2:int8 + frequency1:float32:Hz frequency2:float32:Hz
60046 MLRS_RADIO_LINK_INFORMATION target_system:uint8 target_component:uint8 type:uint8 mode:uint8 tx_power:int8:dBm rx_power:int8:dBm tx_frame_rate:uint16:Hz rx_frame_rate:uint16:Hz mode_str:char[6] band_str:char[6] tx_ser_data_rate:uint16 rx_ser_data_rate:uint16 tx_receive_sensitivity:uint8 rx_receive_sensitivity:uint8
60047 MLRS_RADIO_LINK_FLOW_CONTROL tx_ser_rate:uint16:bytes/s rx_ser_rate:uint16:bytes/s tx_used_ser_bandwidth:uint8:c% rx_used_ser_bandwidth:uint8:c% txbuf:uint8:c%
60050 AVSS_PRS_SYS_STATUS time_boot_ms:uint32:ms error_status:uint32 battery_status:uint32 arm_status:uint8 charge_status:uint8
60051 AVSS_DRONE_POSITION time_boot_ms:uint32:ms lat:int32:degE7 lon:int32:degE7 alt:int32:mm ground_alt:float32:m barometer_alt:float32:m
60052 AVSS_DRONE_IMU time_boot_ms:uint32:ms q1:float32 q2:float32 q3:float32 q4:float32 xacc:float32:m/s/s yacc:float32:m/s/s zacc:float32:m/s/s xgyro:float32:rad/s ygyro:float32:rad/s zgyro:float32:rad/s
60053 AVSS_DRONE_OPERATION_MODE time_boot_ms:uint32:ms M300_operation_mode:uint8 horsefly_operation_mode:uint8
`;
